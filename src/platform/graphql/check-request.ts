import {
  type DocumentNode,
  getVariableValues,
  type GraphQLSchema,
  Kind,
  NoDeprecatedCustomRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  validate,
  visit,
} from "graphql";
import type { GraphqlFacts } from "../facts/graphql";
import { readJson } from "../json";
import { pastedCharacterProblems } from "../pasted-characters";
import { didYouMean, lineAt, type Problem } from "../problem";
import { buildSchemaFromFacts } from "./build-schema";
import { asProblem, isExecutable, operationProblems, readGraphql } from "./operation-problems";

/** In characters, for a query and for its variables. */
export const MAX_REQUEST_LENGTH = 30_000;
const MAX_DEPTH = 100;
/** Validation compares each two fields of one name in a selection. */
const MAX_REPEATS = 50;

const STRING = /"(?:[^"\\]|\\.)*"/g;

function shapeProblem(document: DocumentNode): string | undefined {
  if (!isExecutable(document)) return "This defines types. Write a query or a mutation.";
  let problem: string | undefined;
  visit(document, {
    enter(node, _key, _parent, path) {
      // Each level of a selection or a value takes three steps in the tree.
      if (path.length > 3 * MAX_DEPTH) problem = `This nests deeper than ${MAX_DEPTH} levels.`;
      const counts = new Map<string, number>();
      for (const it of node.kind === Kind.SELECTION_SET ? node.selections : []) {
        const name = it.kind === Kind.FIELD ? (it.alias ?? it.name).value : "";
        counts.set(name, (counts.get(name) ?? 0) + 1);
        if (name && counts.get(name) === MAX_REPEATS + 1)
          problem = `"${name}" is selected over ${MAX_REPEATS} times in one place. Keep one.`;
      }
      return problem ? false : undefined;
    },
  });
  return problem;
}

/** Reads what a reader typed or pasted. A pasted character that breaks it is named first. */
export function readOperations(text: string): { document?: DocumentNode; problems: Problem[] } {
  if (!text.trim()) return { problems: [{ line: 1, message: "Write a query or a mutation." }] };
  const { document, problems } = readGraphql(text);
  if (!document) return { problems: [...pastedCharacterProblems(text), ...problems] };
  const message = shapeProblem(document);
  return message ? { problems: [{ line: 1, message }] } : { document, problems: [] };
}

export const operationsOf = (document: DocumentNode | undefined): OperationDefinitionNode[] =>
  document?.definitions.filter((it) => it.kind === Kind.OPERATION_DEFINITION) ?? [];

/** The checker's verdict, and what only a server minds: an unused fragment, or no operation. */
export function schemaProblems(document: DocumentNode, facts: GraphqlFacts): Problem[] {
  const unsendable: Problem[] =
    operationsOf(document).length > 0
      ? validate(buildSchemaFromFacts(facts), document, [NoUnusedFragmentsRule]).map(asProblem)
      : [{ line: 1, message: "A fragment cannot be sent alone. Add a query.", isWarning: true }];
  return [...operationProblems(document, facts), ...unsendable];
}

export function deprecationWarnings(document: DocumentNode, schema: GraphQLSchema): Problem[] {
  return validate(schema, document, [NoDeprecatedCustomRule])
    .map(asProblem)
    .map(({ line, message }) => ({
      line,
      message: message.replace(" No longer supported", ""),
      isWarning: true,
    }));
}

function isTooDeep(json: string): boolean {
  let depth = 0;
  return [...json.replace(STRING, "")].some((character) => {
    depth += "[{".includes(character) ? 1 : "]}".includes(character) ? -1 : 0;
    return depth > MAX_DEPTH;
  });
}

/** No text means no variables. */
export function readVariables(text: string): {
  values?: Record<string, unknown>;
  problems: Problem[];
} {
  if (!text.trim()) return { values: {}, problems: [] };
  const { value, problems } = readJson(text);
  if (problems.length > 0) return { problems: [...pastedCharacterProblems(text), ...problems] };
  const refuse = (message: string) => ({ problems: [{ line: 1, message }] });
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return refuse('The variables are one JSON object, such as {"urn": "urn:li:tag:pii"}.');
  if (isTooDeep(text)) return refuse(`This nests deeper than ${MAX_DEPTH} levels.`);
  return { values: value as Record<string, unknown>, problems: [] };
}

/** The line of the last of `keys`, each of which is looked for after the one before. */
function lineOfKeys(text: string, keys: string[]): number {
  const at = keys.reduce((from, key) => Math.max(from, text.indexOf(`"${key}"`, from)), 0);
  return lineAt(text, at);
}

/** Judges the values that `text` gives. Lines count within `text`. */
export function variableProblems(
  text: string,
  values: Record<string, unknown>,
  { variableDefinitions = [] }: OperationDefinitionNode,
  schema: GraphQLSchema,
): Problem[] {
  const names = variableDefinitions.map(({ variable }) => variable.name.value);
  const { errors = [] } = getVariableValues(schema, variableDefinitions, values, { maxErrors: 50 });
  const wrong = errors.map(({ message }) => {
    const name = /^Variable "\$(\w+)"/.exec(message)?.[1] ?? "";
    const path = / at "([\w.[\]]+)"; /.exec(message)?.[1] ?? name;
    const unknown = /Field "(\w+)" is not defined/.exec(message)?.[1] ?? [];
    return {
      line: lineOfKeys(
        text,
        path
          .replace(/\[\d+\]/g, "")
          .split(".")
          .concat(unknown),
      ),
      // The library repeats the whole value, which the reader has in front of them.
      message: message.replace(
        /^Variable "\$\w+" got invalid value .*?; (?=[A-Z]\w* )/s,
        `$$${path}: `,
      ),
    };
  });
  const unused = Object.keys(values)
    .filter((name) => !names.includes(name))
    .map((name) => ({
      line: lineOfKeys(text, [name]),
      message: `The operation declares no variable "${name}".${didYouMean(name, names)}`,
      isWarning: true as const,
    }));
  return [...wrong, ...unused];
}
