import type { EntitiesFacts } from "../facts/entities";
import { didYouMean } from "../problem";
import { isUnknown, type JsonPath, type JsonProblem } from "./json-values";
import { type ModelContext, valueProblems } from "./value-problems";

/** The server takes an entity's name in any case. */
export function findEntity({ entities }: EntitiesFacts, written: string): string | undefined {
  return Object.keys(entities).find((name) => name.toLowerCase() === written.toLowerCase());
}

/** OpenAPI also takes an aspect's name all in lower case. */
export function findAspect({ aspects }: EntitiesFacts, written: string): string {
  return Object.keys(aspects).find((name) => name.toLowerCase() === written) ?? written;
}

export function entityOfUrn(facts: EntitiesFacts, urn: unknown): string | undefined {
  const type = typeof urn === "string" ? /^urn:li:(\w+):/.exec(urn)?.[1] : undefined;
  return type && findEntity(facts, type);
}

export function entityMessages(facts: EntitiesFacts, written: string): string[] {
  if (isUnknown(written) || findEntity(facts, written)) return [];
  return [
    `There is no entity type "${written}".${didYouMean(written, Object.keys(facts.entities))}`,
  ];
}

/** The aspect must exist and, where the entity is known, be one of its own. */
export function aspectMessages(facts: EntitiesFacts, aspect: string, entity?: string): string[] {
  if (isUnknown(aspect)) return [];
  const owner = entity === undefined ? undefined : facts.entities[entity];
  const names = owner ? [owner.keyAspect, ...owner.aspects] : Object.keys(facts.aspects);
  if (names.includes(aspect)) return [];
  const subject = owner ? `The entity ${entity} has` : "There is";
  return [`${subject} no aspect "${aspect}".${didYouMean(aspect, names)}`];
}

export const at = (path: JsonPath, messages: string[]): JsonProblem[] =>
  messages.map((message) => ({ path, message }));

/** Judges the value of an aspect. Whether there is such an aspect is for `aspectMessages` to say. */
export function aspectValueProblems(
  context: ModelContext,
  aspect: string,
  value: unknown,
  path: JsonPath,
): JsonProblem[] {
  const { aspects } = context.facts;
  const record = Object.hasOwn(aspects, aspect) ? aspects[aspect]?.record : undefined;
  return record ? valueProblems(context, record, value, { path, name: aspect }) : [];
}
