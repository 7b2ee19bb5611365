import type { GraphqlFacts, GraphqlType } from "../facts/graphql";

export const PAGE_OF_KIND = {
  object: "objects",
  input: "inputObjects",
  interface: "interfaces",
  union: "unions",
  enum: "enums",
  scalar: "scalars",
} satisfies Record<GraphqlType["kind"], string>;

/** Lower case, as DataHub's UI links to them. */
export const anchorOf = (...names: string[]): string => names.join(".").toLowerCase();

/** The page of a root type's operations. */
export function operationsPage({ roots }: GraphqlFacts, type: string): string | undefined {
  return type === roots.query ? "queries" : type === roots.mutation ? "mutations" : undefined;
}

/** The doc and anchor that show a type or a part of it, by its note key: `Query.dataset.urn`. */
export function referenceOf(facts: GraphqlFacts, key: string): string | undefined {
  const [name = "", ...inner] = key.split(".");
  const type = facts.types[name];
  const operations = inner.length > 0 && operationsPage(facts, name);
  if (operations) return `graphql/${operations}#${anchorOf(...inner)}`;
  return type && `graphql/${PAGE_OF_KIND[type.kind]}#${anchorOf(key)}`;
}
