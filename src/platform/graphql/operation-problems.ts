import {
  type DocumentNode,
  getVariableValues,
  GraphQLError,
  isExecutableDefinitionNode,
  Kind,
  NoUnusedFragmentsRule,
  parse,
  specifiedRules,
  validate,
} from "graphql";
import type { GraphqlFacts } from "../facts/graphql";
import type { Problem } from "../problem";
import { buildSchemaFromFacts } from "./build-schema";

const MAX_TOKENS = 5000;
// A fragment may be shown by itself.
const RULES = specifiedRules.filter((rule) => rule !== NoUnusedFragmentsRule);

export const asProblem = (error: GraphQLError): Problem => ({
  line: error.locations?.[0]?.line ?? 1,
  message: error.message,
});

export function readGraphql(text: string): { document?: DocumentNode; problems: Problem[] } {
  try {
    return { document: parse(text, { maxTokens: MAX_TOKENS }), problems: [] };
  } catch (error) {
    if (error instanceof GraphQLError) return { problems: [asProblem(error)] };
    if (error instanceof RangeError)
      return { problems: [{ line: 1, message: "This GraphQL nests too deeply." }] };
    throw error;
  }
}

/** False for type definitions, which can only be parsed. */
export const isExecutable = (document: DocumentNode): boolean =>
  document.definitions.some(isExecutableDefinitionNode);

/** Validates operations against a version's schema, and the values of their variables if given. */
export function operationProblems(
  document: DocumentNode,
  facts: GraphqlFacts,
  variables?: Record<string, unknown>,
): Problem[] {
  const schema = buildSchemaFromFacts(facts);
  const errors = validate(schema, document, RULES);
  const operations = document.definitions.filter((it) => it.kind === Kind.OPERATION_DEFINITION);
  if (errors.length > 0 || !variables || operations.length !== 1) return errors.map(asProblem);
  return (
    getVariableValues(schema, operations[0]?.variableDefinitions ?? [], variables).errors ?? []
  ).map(asProblem);
}
