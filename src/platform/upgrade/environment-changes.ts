import { defaultText } from "../environment/default-text";
import { knownVariableNames } from "../environment/relaxed-binding";
import type { EnvironmentFacts, Variable } from "../facts/environment";
import { ADDED, type Change, defaultDifference, type Difference, paired } from "./change";

const UNREAD: Difference = { impact: "breaking", summary: "Removed. Setting it has no effect." };
const RELAXED: Difference = {
  impact: "changed",
  summary: "No longer declared, but Spring still maps this name to a property.",
};

/** The default that the reference shows, then that of any component where it changed otherwise. */
function defaultDifferences(old: Variable, now: Variable): Difference[] {
  const defaultIn = ({ reads }: Variable, component?: string): string | undefined => {
    const read = reads.find((it) => !component || it.component === component);
    return read && defaultText(read.default);
  };
  const [main] = defaultDifference(defaultIn(old), defaultIn(now));
  const others = [...new Set(now.reads.map((read) => read.component))]
    .filter((component) => old.reads.some((read) => read.component === component))
    .flatMap((component) =>
      defaultDifference(defaultIn(old, component), defaultIn(now, component))
        .filter(({ before, after }) => before !== main?.before || after !== main?.after)
        .map((it) => ({ ...it, summary: `The default in \`${component}\` changed.` })),
    );
  return main ? [main, ...others] : others;
}

/** A change's name is its note key. */
export function environmentChanges(before: EnvironmentFacts, after: EnvironmentFacts): Change[] {
  const known = knownVariableNames(after);
  const entries = (facts: EnvironmentFacts) => Object.entries(facts.variables);
  return paired(entries(before), entries(after), ([name]) => name).flatMap(({ old, now, item }) => {
    const [name] = item;
    const found =
      old && now
        ? defaultDifferences(old[1], now[1])
        : [now ? ADDED : known.has(name) ? RELAXED : UNREAD];
    const to = `deploy/environment-vars#${name}`;
    const places = [{ label: "Variable reference", to, isGone: !now }];
    return found.map((difference): Change => ({
      ...difference,
      area: "environment",
      name,
      places,
    }));
  });
}
