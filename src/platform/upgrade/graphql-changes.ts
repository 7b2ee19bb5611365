import type { GraphqlFacts, GraphqlField, GraphqlInputValue, GraphqlType } from "../facts/graphql";
import { referenceOf } from "../graphql/anchors";
import {
  addedOrRemoved,
  type Change,
  defaultDifference,
  type Difference,
  flagDifferences,
  NOW_REQUIRED,
  paired,
  quoted,
  REMOVED,
  without,
} from "./change";

/** A field, an argument or an enum value. */
type Member = Pick<GraphqlField, "name"> & Partial<GraphqlField & GraphqlInputValue>;
type Found = [key: string, difference: Difference];

const isRequired = (it: Member): boolean => Boolean(it.type?.endsWith("!")) && !it.default;

/** Whether `strict` is `loose` with, at most, more `!`. */
const isAsStrict = (strict: string, loose: string): boolean =>
  new RegExp(`^${loose.replace(/[[\]]/g, "\\$&").replace(/(\w+\b|\])(?!!)/g, "$1!?")}$`).test(
    strict,
  );

function typeDifferences(before = "", after = "", isInput: boolean): Difference[] {
  if (before === after) return [];
  const isSafe = isInput ? isAsStrict(before, after) : isAsStrict(after, before);
  return [{ impact: isSafe ? "changed" : "breaking", summary: "The type changed.", before, after }];
}

function memberDifferences(
  parent: string,
  before: Member[] | undefined,
  after: Member[] | undefined,
  isInput: boolean,
): Found[] {
  return paired(before, after, (it) => it.name).flatMap(({ old, now, item }): Found[] => {
    const key = `${parent}.${item.name}`;
    if (!old || !now) return [[key, addedOrRemoved(now, isInput && isRequired(item))]];
    const own = [
      ...(isInput && isRequired(now) && !isRequired(old) ? [NOW_REQUIRED] : []),
      ...typeDifferences(old.type, now.type, isInput),
      ...defaultDifference(old.default, now.default),
      ...flagDifferences(old, now),
    ];
    return [
      ...own.map((difference): Found => [key, difference]),
      ...memberDifferences(key, old.arguments, now.arguments, true),
    ];
  });
}

const membersOf = (type: GraphqlType): Member[] =>
  "fields" in type ? type.fields : "values" in type ? type.values : [];

const relativesOf = (type: GraphqlType): string[] | undefined =>
  "members" in type ? type.members : "interfaces" in type ? type.interfaces : [];

function namedTypeDifferences(name: string, old: GraphqlType, now: GraphqlType): Found[] {
  if (old.kind !== now.kind) {
    const summary = "It is another kind of type.";
    return [[name, { impact: "breaking", summary, before: old.kind, after: now.kind }]];
  }
  const verb = now.kind === "union" ? "includes" : "implements";
  const lost = without(relativesOf(old), relativesOf(now));
  const gained = without(relativesOf(now), relativesOf(old));
  const found = memberDifferences(name, membersOf(old), membersOf(now), now.kind === "input");
  if (lost.length > 0)
    found.push([name, { impact: "breaking", summary: `No longer ${verb} ${quoted(lost)}.` }]);
  if (gained.length > 0)
    found.push([name, { impact: "changed", summary: `Now ${verb} ${quoted(gained)}.` }]);
  return found;
}

/** A change's name is its note key: `Tag`, `Query.tag` or `Query.tag.urn`. */
export function graphqlChanges(before: GraphqlFacts, after: GraphqlFacts): Change[] {
  const types = (facts: GraphqlFacts) => Object.entries(facts.types);
  return paired(types(before), types(after), ([name]) => name)
    .flatMap(({ old, now, item: [name] }): Found[] =>
      old && now ? namedTypeDifferences(name, old[1], now[1]) : [[name, addedOrRemoved(now)]],
    )
    .map(([name, difference]) => {
      const isGone = difference === REMOVED;
      const to = referenceOf(isGone ? before : after, name);
      const places = [{ label: "GraphQL reference", to, isGone }];
      return { ...difference, area: "graphql", name, places };
    });
}
