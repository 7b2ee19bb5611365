import { isUnknown } from "../aspects/json-values";
import type { Route } from "../facts/rest";
import { closestName } from "../problem";
import { decoded } from "./target";

export interface RouteMatch {
  route: Route;
  /** The path's variables, decoded. */
  variables: Record<string, string>;
  /** Higher for a route that says more about this path. */
  fit: number;
}

const VARIABLE = /^\{(\w+)(?::(.+))?\}$/;

function matchRoute(route: Route, path: string): RouteMatch | undefined {
  const [parts, segments] = [route.path.split("/"), path.split("/").map(decoded)];
  const isOpen = parts.at(-1) === "**";
  const fixed = isOpen ? parts.slice(0, -1) : parts;
  if (isOpen ? segments.length < fixed.length : segments.length !== fixed.length) return undefined;
  const match: RouteMatch = { route, variables: {}, fit: 0 };
  for (const [index, part] of fixed.entries()) {
    const segment = segments[index] ?? "";
    const [, name, pattern = ".+"] = VARIABLE.exec(part) ?? [];
    // The generated routes list their names, which is as good as a literal.
    const isLiteral = !name || /^\w+\|/.test(pattern);
    if (name) match.variables[name] = segment;
    if (name ? new RegExp(`^(?:${pattern})$`).test(segment) : part === segment)
      match.fit += isLiteral ? 2 : 1;
    else if (!isUnknown(segment)) return undefined;
    else if (!isLiteral) match.fit += 1;
  }
  return match;
}

/** The routes that have this path, with any method, in their own order. */
export const matchRoutes = (routes: Route[], path: string): RouteMatch[] =>
  routes.flatMap((route) => matchRoute(route, path) ?? []);

/** A route as a message shows it. */
export const routeText = ({ path }: Route): string =>
  path.replace(/\{(\w+):[^/]*\}/g, "{$1}").replace(/\/\*\*$/, "");

/** The route whose fixed segments are nearest to those of the path. */
export function closestRoute(routes: Route[], path: string): string | undefined {
  const segments = path.split("/");
  const filled = new Map(
    routes.map(routeText).map((text) => [
      text
        .split("/")
        .map((part, index) => (VARIABLE.test(part) && segments[index]) || part)
        .join("/"),
      text,
    ]),
  );
  // A route that differs only in what its variables take would be a puzzling suggestion.
  filled.delete(path);
  return filled.get(closestName(path, filled.keys()) ?? "");
}
