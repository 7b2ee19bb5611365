import { isDeepStrictEqual } from "node:util";
import { declaringClassOf, optionNoteKey } from "../../src/platform/connectors/note-keys";
import type {
  ConfigTables,
  Connector,
  ConnectorsFacts,
  OptionType,
} from "../../src/platform/facts/connectors";
import { shortClassIds } from "./class-ids";
import { nameOf, type Probe, type Registration } from "./probe";

export interface Registry {
  extras: string[];
  connectors: (Registration & Pick<Connector, "alsoNeeds">)[];
}

function merge<T>(tables: Record<string, T>[]): Record<string, T> {
  const merged: Record<string, T> = {};
  for (const [id, value] of tables.flatMap((table) => Object.entries(table))) {
    if (id in merged && !isDeepStrictEqual(merged[id], value)) {
      throw new Error(
        `${id} differs between two Python environments: ${JSON.stringify(merged[id])} and ` +
          `${JSON.stringify(value)}. Delete .cache/facts, so that both get the same dependencies.`,
      );
    }
    merged[id] = value;
  }
  return merged;
}

function rekey<T>(
  table: Record<string, T>,
  key: (id: string) => string,
  value: (item: T) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([id, item]) => [key(id), value(item)]));
}

function renameIn(type: OptionType, classId: (classPath: string) => string): OptionType {
  if (typeof type === "string" || "literal" in type) return type;
  if ("model" in type) return { model: classId(type.model) };
  if ("enum" in type) return { enum: classId(type.enum) };
  if ("list" in type) return { list: renameIn(type.list, classId) };
  if ("union" in type) return { union: type.union.map((member) => renameIn(member, classId)) };
  return { map: renameIn(type.map, classId), keys: type.keys && renameIn(type.keys, classId) };
}

/** Joins what several environments found, and shortens the ids. */
export function joinTables(probes: ConfigTables[]): {
  tables: ConfigTables;
  classId: (classPath: string) => string;
} {
  const models = merge(probes.map((probe) => probe.models));
  const options = merge(probes.map((probe) => probe.options));
  const enums = merge(probes.map((probe) => probe.enums));

  const ids = shortClassIds([
    ...Object.keys(models),
    ...Object.keys(enums),
    ...Object.keys(options).map(declaringClassOf),
  ]);
  const classId = (classPath: string): string => ids.get(classPath) ?? classPath;
  const optionId = (id: string): string =>
    optionNoteKey(classId(declaringClassOf(id)), id.slice(id.lastIndexOf(".") + 1));

  const tables: ConfigTables = {
    models: rekey(models, classId, (model) => ({
      ...model,
      options: model.options?.map(optionId),
    })),
    options: rekey(options, optionId, (option) => {
      // A declaration that every subclass replaces is in no recipe, so it is not in the facts.
      const overrides = option.overrides?.filter((id) => id in options).map(optionId) ?? [];
      return {
        ...option,
        type: renameIn(option.type, classId),
        overrides: overrides.length > 0 ? overrides : undefined,
      };
    }),
    enums: rekey(enums, classId, (item) => item),
  };
  return { tables, classId };
}

export function assemble(registry: Registry, probes: Probe[]): ConnectorsFacts {
  const plugins = merge(probes.map((probe) => probe.plugins));
  const { tables, classId } = joinTables(probes);
  return {
    format: 1,
    recipe: classId(probes[0]?.recipe ?? ""),
    extras: registry.extras,
    connectors: registry.connectors.map((registration) => {
      const plugin = plugins[nameOf(registration)];
      if (!plugin) throw new Error(`No environment described ${nameOf(registration)}.`);
      return { ...registration, ...plugin, config: classId(plugin.config) };
    }),
    ...tables,
  };
}
