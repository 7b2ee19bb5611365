import type {
  ConfigEnum,
  ConfigModel,
  ConfigOption,
  ConfigTables,
  Connector,
  ConnectorKind,
  ConnectorsFacts,
  OptionType,
} from "../facts/connectors";

function lookUp<T>(table: Record<string, T>, id: string, what: string): T {
  const found = Object.hasOwn(table, id) ? table[id] : undefined;
  if (!found) throw new Error(`The connector facts have no ${what} "${id}".`);
  return found;
}

export const getModel = (facts: ConfigTables, id: string): ConfigModel =>
  lookUp(facts.models, id, "model");

export const getOption = (facts: ConfigTables, id: string): ConfigOption =>
  lookUp(facts.options, id, "option");

export const getEnum = (facts: ConfigTables, id: string): ConfigEnum =>
  lookUp(facts.enums, id, "enum");

/** The connector that a recipe's `type` selects, by its own name or an alias. */
export function findConnector(
  facts: ConnectorsFacts,
  kind: ConnectorKind,
  type: string,
): Connector | undefined {
  return facts.connectors.find(
    (item) => item.kind === kind && (item.type === type || item.aliases?.includes(type)),
  );
}

/** A type that is not a union, list or map, with the way to it: "", "[]", ".<key>", "[][]"… */
export interface LeafType {
  type: OptionType;
  suffix: string;
}

export function leafTypes(type: OptionType, suffix = ""): LeafType[] {
  if (typeof type === "string") return [{ type, suffix }];
  if ("union" in type) return type.union.flatMap((member) => leafTypes(member, suffix));
  if ("list" in type) return leafTypes(type.list, `${suffix}[]`);
  if ("map" in type) return leafTypes(type.map, `${suffix}.<key>`);
  return [{ type, suffix }];
}

export function nestedModels(type: OptionType): { model: string; suffix: string }[] {
  return leafTypes(type).flatMap(({ type: leaf, suffix }) =>
    typeof leaf !== "string" && "model" in leaf ? [{ model: leaf.model, suffix }] : [],
  );
}

/** A model and every model nested in it. */
export function reachableModels(facts: ConnectorsFacts, root: string): Set<string> {
  const models = new Set([root]);
  // A Set's iterator also visits what is added on the way.
  for (const id of models) {
    for (const optionId of getModel(facts, id).options ?? []) {
      for (const { model } of nestedModels(getOption(facts, optionId).type)) models.add(model);
    }
  }
  return models;
}
