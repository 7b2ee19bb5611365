import { isUnknown, type JsonProblem } from "../aspects/json-values";
import { didYouMean } from "../problem";
import type { Target } from "./target";

export interface Judgement {
  /** About the method, path and query. */
  messages: string[];
  body?: JsonProblem[];
  /** The body was judged against the aspects that it holds. */
  hasAspects?: boolean;
}

export function queryMessages(
  subject: string,
  query: Target["query"],
  names: string[],
  required: string[],
): string[] {
  const given = query.map(([name]) => name);
  const unknown = [...new Set(given)].filter((name) => !names.includes(name) && !isUnknown(name));
  if (unknown.length > 0)
    return unknown.map(
      (name) => `${subject} has no query parameter "${name}".${didYouMean(name, names)}`,
    );
  if (given.some(isUnknown)) return [];
  return required
    .filter((name) => !given.includes(name))
    .map((name) => `${subject} needs the query parameter "${name}".`);
}
