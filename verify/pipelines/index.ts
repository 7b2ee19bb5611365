import { isMap, isNode, LineCounter, parseDocument } from "yaml";
import type { Fence } from "../../src/checks/node/fence";
import type { Context } from "../context";
import { isExempt } from "../examples/plan";
import { type Outcome, tally } from "../outcome";
import { describeError, type RealError } from "../recipes/compare";
import { sampleText } from "../recipes/samples";
import { VARIABLE } from "../recipes/variables";

const SECONDS = 120;

/** Any one of these paths marks a pipeline, or an excerpt of one. */
const MARKS = [
  ["action", "type"],
  ["filter", "event_type"],
  ["filters", 0, "type"],
  ["transform", 0, "type"],
  ["options", "failure_mode"],
  ["options", "retry_count"],
];
/** `kafka` is left out, because a recipe has a source of that name. */
const EVENT_SOURCES: unknown[] = ["datahub-cloud", "pg_queue"];

export function isPipeline({ language, code }: Fence): boolean {
  if (!["yaml", "yml"].includes(language)) return false;
  const document = parseDocument(code);
  if (!isMap(document.contents)) return false;
  const source = document.getIn(["source", "type"]);
  return EVENT_SOURCES.includes(source) || MARKS.some((mark) => document.hasIn(mark));
}

/** The line of the deepest value that the block has on the way to an error. */
export function lineIn({ code, line }: Fence, location: RealError["location"]): number {
  const lineCounter = new LineCounter();
  const document = parseDocument(code, { lineCounter });
  const nodes = location.map((_, depth) => document.getIn(location.slice(0, depth + 1), true));
  return line + lineCounter.linePos(nodes.findLast(isNode)?.range?.[0] ?? 0).line;
}

const variablesIn = (code: string): Record<string, string> =>
  Object.fromEntries([...code.matchAll(VARIABLE)].map(([, name = ""]) => [name, sampleText(name)]));

/** Loads the pages' Actions pipelines with the framework's own config classes. */
export async function verifyPipelines({ pages, worker }: Context): Promise<Outcome> {
  const all = pages.flatMap(({ file, fences }) =>
    fences.filter(isPipeline).map((fence) => ({ file, fence })),
  );
  const blocks = all.filter(({ fence }) => !isExempt(fence));
  const pipelines = blocks.map(({ fence: { code } }) => ({
    text: code,
    variables: variablesIn(code),
  }));
  const answers = await worker.run<RealError[][]>("pipelines", { pipelines }, SECONDS);
  const counts = tally("loaded", "failed", "exempt");
  counts.add("exempt", all.length - blocks.length);
  const findings = blocks.flatMap(({ file, fence }, index) => {
    const errors = answers[index] ?? [];
    counts.add(errors.length > 0 ? "failed" : "loaded");
    return errors.map((error) => ({
      file,
      line: lineIn(fence, error.location),
      message: `The Actions framework rejects ${describeError(error)}`,
    }));
  });
  return { findings, summary: `Actions pipelines: ${counts.text()}` };
}
