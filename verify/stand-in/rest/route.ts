export interface Request<Body = unknown> {
  body: Body;
  query: URLSearchParams;
  /** What the route's pattern captured first, decoded. */
  name: string;
  /** Its other captures. */
  more: string[];
  /** Collects the GraphQL operations that have no resolver. */
  blanks: string[];
}

/** Matched against `METHOD /path`, with `?action=NAME` if given. Undefined answers as 404. */
export type Route = [pattern: RegExp, answer: (request: Request<never>) => unknown];

/** An answer with a status other than 200. */
export class Reply {
  constructor(
    readonly status: number,
    readonly body?: unknown,
  ) {}
}

/** A list parameter may be repeated, or hold commas. */
export const listIn = (query: URLSearchParams, name: string): string[] =>
  query
    .getAll(name)
    .flatMap((it) => it.split(","))
    .filter(Boolean);

export const numberIn = (query: URLSearchParams, name: string): number | undefined =>
  query.has(name) ? Number(query.get(name)) : undefined;
