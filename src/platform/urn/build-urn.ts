import type { EntitiesFacts, KeyPart } from "../facts/entities";
import { formatUrn, parseUrn } from "./parse-urn";

/** A URN as a form holds it: values as the source system spells them, and nested URNs opened. */
export interface UrnDraft {
  entityType: string;
  parts: (string | UrnDraft)[];
  platformInstance?: string;
}

/** All that the SDK's `UrnEncoder` changes. A percent sign stays as it is. */
const ENCODINGS = { ",": "%2C", "(": "%28", ")": "%29", "␟": "%E2%90%9F" };
export const RESERVED = /[,()␟]/;
/** Far above real use, so that pasted nesting cannot make an endless form. */
const MAX_NESTING = 4;

/** The key part that a platform instance goes in front of. */
const INSTANCE_PARTS: Record<string, string> = {
  chart: "chartId",
  dashboard: "dashboardId",
  dataFlow: "flowId",
  dataset: "name",
};

export const takesInstance = (entityType: string, part: KeyPart): boolean =>
  INSTANCE_PARTS[entityType] === part.name;

export const encodePart = (value: string): string =>
  Object.entries(ENCODINGS).reduce((text, [plain, code]) => text.replaceAll(plain, code), value);

export const decodePart = (value: string): string =>
  Object.entries(ENCODINGS).reduce((text, [plain, code]) => text.replaceAll(code, plain), value);

/** Empty for a type that the version lacks. */
export const keyOf = (entityType: string, facts: EntitiesFacts): KeyPart[] =>
  (Object.hasOwn(facts.entities, entityType) && facts.entities[entityType]?.key) || [];

export function symbolsOf(part: KeyPart, facts: EntitiesFacts): string[] | undefined {
  const type = facts.types[part.type];
  return type?.kind === "enum" ? type.symbols.map(({ name }) => name) : undefined;
}

/** For a part that is a URN, the entity type that the SDK demands there, or "any". */
export function nestedTypeOf(part: KeyPart, facts: EntitiesFacts): string | undefined {
  const type = facts.types[part.type];
  if (type?.kind !== "typeref" || !type.urn) return undefined;
  return part.entityTypes?.[0] ?? (part.name === "platform" ? "dataPlatform" : "any");
}

export function blankDraft(entityType: string, facts: EntitiesFacts): UrnDraft {
  const parts = keyOf(entityType, facts).map((part) => {
    const nested = nestedTypeOf(part, facts);
    if (nested) return blankDraft(nested === "any" ? "dataset" : nested, facts);
    return symbolsOf(part, facts)?.includes("PROD") ? "PROD" : "";
  });
  return { entityType, parts };
}

/** The URN that the SDK's class for the entity type builds from these values. */
export function buildUrn(draft: UrnDraft, facts: EntitiesFacts): string {
  const { entityType, platformInstance } = draft;
  const key = keyOf(entityType, facts);
  const parts = key.map((part, index) => {
    const value = draft.parts[index] ?? "";
    if (typeof value !== "string") return buildUrn(value, facts);
    if (nestedTypeOf(part, facts)) return value;
    if (symbolsOf(part, facts)) return value.toUpperCase();
    // A whole URN in place of its only value is taken as it is.
    const prefix = `urn:li:${entityType}:`;
    if (key.length === 1 && value.startsWith(prefix)) return value.slice(prefix.length);
    const hasInstance = platformInstance && value && takesInstance(entityType, part);
    return encodePart(hasInstance ? `${platformInstance}.${value}` : value);
  });
  return formatUrn({ namespace: "li", entityType, parts });
}

/** Takes a URN apart, if it has the parts of a known type. Nothing marks a platform instance. */
export function draftOf(text: string, facts: EntitiesFacts, depth = 0): UrnDraft | undefined {
  const { urn } = parseUrn(text);
  if (urn?.namespace !== "li" || depth > MAX_NESTING) return undefined;
  const key = keyOf(urn.entityType, facts);
  if (key.length === 0 || key.length !== urn.parts.length) return undefined;
  const parts = key.map((part, index) => {
    const value = urn.parts[index] ?? "";
    if (!nestedTypeOf(part, facts)) return decodePart(value);
    return draftOf(value, facts, depth + 1) ?? value;
  });
  return { entityType: urn.entityType, parts };
}
