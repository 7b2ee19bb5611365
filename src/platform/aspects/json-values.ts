import { isMap, isNode, isScalar, isSeq, type Node, parseDocument } from "yaml";
import { lineAt, type Problem } from "../problem";

/** The keys and indexes that lead to a value. */
export type JsonPath = (string | number)[];

export interface JsonProblem {
  path: JsonPath;
  message: string;
}

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Takes the place of a shell expansion. It is valid in JSON and in GraphQL, inside a string or outside one. */
export const UNKNOWN = "909090909";

const PLACEHOLDER = new RegExp(`${UNKNOWN}|^<[^<>]+>$|^(\\.\\.\\.|…)$`);

/** Whether the reader or the shell supplies this value. */
export const isUnknown = (value: unknown): boolean =>
  (typeof value === "string" || typeof value === "number") && PLACEHOLDER.test(String(value));

/** The line of the key or item at `path`, or of the nearest one above it that the text has. */
export function lineOfPath(json: string, path: JsonPath): number {
  let node: unknown = parseDocument(json, { schema: "json", uniqueKeys: false }).contents;
  let place = node;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.findLast(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = pair?.value ?? (isSeq(node) && typeof step === "number" ? node.items[step] : undefined);
    if (!node) break;
    place = pair?.key ?? node;
  }
  return lineAt(json, (isNode(place) && (place as Node).range?.[0]) || 0);
}

export const located = (json: string, problems: JsonProblem[]): Problem[] =>
  problems.map(({ path, message }) => ({ line: lineOfPath(json, path), message }));
