import { findConnector } from "../connectors/models";
import type { Problem } from "../problem";
import { type ConfigContext, valueProblems } from "./config-problems";
import type { YamlValue } from "./read-yaml";
import {
  childrenAt,
  connectorKindAt,
  isField,
  lineOfPath,
  modelAt,
  type Place,
  placesIn,
  rootPlace,
} from "./recipe-schema";
import { pathText, textAt } from "./yaml-text";

export interface OtherVersion {
  context: ConfigContext;
  isNewer: boolean;
  /** The name of the older of the two versions. */
  older: string;
}

/** Keys that DataHub still accepts, though it has renamed, dropped or deprecated them. */
export function retiredKeyWarnings(recipe: YamlValue, context: ConfigContext): Problem[] {
  return placesIn(context, rootPlace(context, recipe)).flatMap((place) => {
    const model = place.value?.kind === "map" && modelAt(context, place);
    if (!model || place.value?.kind !== "map") return [];
    const renamed = new Map(Object.entries(model.renamed ?? {}));
    return [...place.value.entries].flatMap(([key, { line }]) => {
      const message =
        (renamed.has(key) &&
          `"${key}" was renamed to "${renamed.get(key)}". The old name still works.`) ||
        (model.removed?.includes(key) && `"${key}" was removed, and is ignored. Delete it.`) ||
        (model.deprecated?.includes(key) && `"${key}" is deprecated.`);
      return message ? { line, message, isWarning: true as const } : [];
    });
  });
}

/** Says of each connector, option or value that only the other version has when it came or went. */
export function withVersionHints(
  problems: Problem[],
  recipe: YamlValue,
  context: ConfigContext,
  other: OtherVersion,
): Problem[] {
  const since = `It was ${other.isNewer ? "added" : "removed"} after ${other.older}.`;
  const here = new Map(
    placesIn(context, rootPlace(context, recipe)).map((it) => [pathText(it.path), it]),
  );
  const result = [...problems];

  /** The cause is known, so a guess at a misspelling would mislead. */
  function explain(line: number | undefined, start: string, hint: string): boolean {
    const at = result.findIndex((it) => it.line === line && it.message.startsWith(start));
    const problem = result[at];
    if (problem)
      result[at] = {
        ...problem,
        message: `${problem.message.replace(/ Did you mean .*/, "")} ${hint}`,
      };
    return Boolean(problem);
  }

  function compare(there: Place): void {
    const name = pathText(there.path);
    const place = here.get(name);
    const line = lineOfPath(recipe, there.path);
    const kind = connectorKindAt(there.path);
    const type = textAt(there.value, ["type"]) ?? "";
    if (kind && !findConnector(context.facts, kind, type)) {
      if (findConnector(other.context.facts, kind, type))
        explain(lineOfPath(recipe, [...there.path, "type"]), "There is no", since);
    } else if (!place) {
      const parent = here.get(pathText(there.path.slice(0, -1)));
      const model = parent && modelAt(context, parent);
      if (!isField(there) || !model || !line) return;
      const key = String(there.path.at(-1));
      const former = Object.entries(there.model.renamed ?? {}).find(([, now]) => now === key)?.[0];
      const hint = other.isNewer && former ? `${since} It replaces "${former}".` : since;
      const isHandled = [...(model.removed ?? []), ...(model.consumedKeys ?? [])].includes(key);
      if (explain(line, `"${key}" is not`, hint) || isHandled || !model.allowsExtraKeys) return;
      result.push({
        line,
        isWarning: true,
        message: `"${key}" is not an option here, and is silently ignored. ${hint}`,
      });
    } else if (there.value?.kind === "scalar") {
      if (valueProblems(other.context, there.type, there.value, name).length === 0)
        explain(there.value.line, `${name} must be one of`, since);
    } else {
      childrenAt(other.context, there).forEach(compare);
    }
  }
  compare(rootPlace(other.context, recipe));
  return result;
}
