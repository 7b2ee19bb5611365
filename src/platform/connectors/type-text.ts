import type { ConfigTables, OptionType, ScalarType } from "../facts/connectors";
import { getEnum, getModel, leafTypes } from "./models";

const SCALAR_TEXT: Partial<Record<ScalarType, string>> = {
  secret: "secret string",
  url: "URL",
  python: "Python import path",
};

/** The values of every enum and literal in the type, its lists and maps included. */
export function allowedValues(facts: ConfigTables, type: OptionType): unknown[] {
  const values = leafTypes(type).flatMap(({ type: leaf }) => {
    if (typeof leaf === "string") return [];
    if ("enum" in leaf) return getEnum(facts, leaf.enum).values;
    return "literal" in leaf ? leaf.literal : [];
  });
  return [...new Set(values)];
}

function alternatives(facts: ConfigTables, type: OptionType): string[] {
  if (typeof type === "string") return [SCALAR_TEXT[type] ?? type];
  if ("union" in type) {
    const members = type.union.filter((member) => member !== "null");
    return [...new Set(members.flatMap((member) => alternatives(facts, member)))];
  }
  if ("model" in type) {
    return getModel(facts, type.model).acceptsText ? ["string", "object"] : ["object"];
  }
  if ("list" in type) return [container(facts, "list", type.list)];
  if ("map" in type) return [container(facts, "map", type.map)];
  return ["enum"];
}

function container(facts: ConfigTables, name: string, item: OptionType): string {
  if (item === "any") return name;
  const texts = alternatives(facts, item);
  return `${name} of ${texts.length > 1 ? `(${texts.join(" or ")})` : texts[0]}`;
}

/** Such as "list of string" or "string or object". It leaves out null, which means "not set". */
export function typeText(facts: ConfigTables, type: OptionType): string {
  return alternatives(facts, type).join(" or ");
}
