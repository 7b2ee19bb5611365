import type { EntitiesFacts } from "../facts/entities";
import { keyOf, nestedTypeOf, RESERVED } from "./build-urn";

/** As the SDK's `_split_entity_id`, which unlike the server wants a tuple to end the URN. */
function splitKey(key: string): string[] | undefined {
  if (!key.startsWith("(") || !key.endsWith(")")) return [key];
  const parts: string[] = [];
  let [depth, start] = [1, 1];
  for (let index = 1; index < key.length; index++) {
    if (key[index] === "(") depth++;
    if (key[index] === ")" && --depth < 0) return undefined;
    if (key[index] === "," && depth === 1) {
      parts.push(key.slice(start, index));
      start = index + 1;
    }
  }
  return depth === 0 ? [...parts, key.slice(start, -1)] : undefined;
}

/** Why Python's `Urn.from_string` raises an error, if it does. The server's rules are others. */
export function sdkRefusal(text: string, facts: EntitiesFacts): string | undefined {
  const [, entityType, written] = /^urn:li:([^:]+):(.+)$/s.exec(text) ?? [];
  if (!entityType || !written) return "it does not have the form urn:li:TYPE:KEY";
  const parts = splitKey(written);
  if (!parts) return "the parentheses do not match";
  if (parts.includes("")) return "a part is empty";
  const key = keyOf(entityType, facts);
  if (key.length > 0 && key.length !== parts.length) return "it has the wrong number of parts";
  for (const [index, part] of key.entries()) {
    const value = parts[index] ?? "";
    const nested = nestedTypeOf(part, facts);
    if (!nested && RESERVED.test(value)) return `the ${part.name} holds a reserved character`;
    if (!nested) continue;
    if (nested !== "any" && !value.startsWith(`urn:li:${nested}:`))
      return `the ${part.name} is not a ${nested} URN`;
    const refusal = sdkRefusal(value, facts);
    if (refusal) return `in the ${part.name}, ${refusal}`;
  }
  return undefined;
}
