import {
  aspectMessages,
  entityMessages,
  entityOfUrn,
  findAspect,
  findEntity,
} from "../aspects/aspect-problems";
import { isUnknown } from "../aspects/json-values";
import type { EntitiesFacts } from "../facts/entities";
import type { RestFacts, Route } from "../facts/rest";
import { urnProblemsIn } from "../urn/find-urns";
import { type Judgement, queryMessages } from "./judgement";
import { openApiBodyProblems } from "./openapi-bodies";
import { judgeRestli } from "./restli";
import { closestRoute, matchRoutes, type RouteMatch, routeText } from "./routes";
import { decoded, type Target } from "./target";

/** The entity model, with the types that only requests and change logs use. */
export const withRestTypes = (
  entities: EntitiesFacts,
  rest: RestFacts | undefined,
): EntitiesFacts => ({
  ...entities,
  types: { ...entities.types, ...rest?.types },
});

/** The frontend answers any other GET with the web app's page. */
const isWebApp = ({ path }: Route): boolean => path === "/**";

/** Spring and Play answer HEAD wherever they answer GET. */
const takes = (route: Route, method: string): boolean =>
  route.method === method || (method === "HEAD" && route.method === "GET") || isUnknown(method);

function refusal(
  server: string,
  { method, path }: Target,
  matches: RouteMatch[],
  routes: Route[],
): Judgement {
  const best = matches.filter(({ fit }) => matches.every((other) => other.fit <= fit));
  if (best[0]) {
    const methods = [...new Set(best.map(({ route }) => route.method))].sort();
    return {
      messages: [`${routeText(best[0].route)} takes ${methods.join(", ")}, not ${method}.`],
    };
  }
  const meant = closestRoute(routes, path);
  return {
    messages: [`The ${server} has no path ${path}.${meant ? ` Did you mean "${meant}"?` : ""}`],
  };
}

function nameMessages(
  { variables }: RouteMatch,
  { query }: Target,
  facts: EntitiesFacts,
): string[] {
  const written = variables.entityName ?? variables.entityType;
  const unknown = written === undefined ? [] : entityMessages(facts, written);
  if (unknown.length > 0) return unknown;
  const entity =
    entityOfUrn(facts, variables.entityUrn ?? variables.urn) ?? findEntity(facts, written ?? "");
  const listed = query
    .filter(([name]) => /^aspect(s|Names)$/.test(name))
    .flatMap(([, value]) => value.split(","));
  return [variables.aspectName, ...listed].flatMap((name) =>
    name ? aspectMessages(facts, findAspect(facts, name), entity) : [],
  );
}

function judgeService(
  target: Target,
  body: unknown,
  rest: RestFacts,
  facts: EntitiesFacts,
): Judgement {
  const name = target.path.split("/")[1] ?? "";
  const resource = Object.hasOwn(rest.resources, name) ? rest.resources[name] : undefined;
  if (resource) return judgeRestli(resource, target, body, facts);

  const matches = matchRoutes(rest.service, target.path);
  const [match] = matches
    .filter(({ route }) => takes(route, target.method))
    .sort(
      (a, b) =>
        b.fit - a.fit ||
        Number(b.route.method === target.method) - Number(a.route.method === target.method),
    );
  if (!match) {
    const resources = Object.keys(rest.resources)
      .flatMap((it) => [`/${it}`, `/${it}/{key}`])
      .map((path) => ({ path, method: "GET" }));
    return refusal("metadata service", target, matches, [...rest.service, ...resources]);
  }
  const { route } = match;
  const subject = `${route.method} ${routeText(route)}`;
  const problems = body === undefined ? undefined : openApiBodyProblems(match, body, facts);
  return {
    messages: [
      ...(route.anyQuery
        ? []
        : queryMessages(subject, target.query, route.query ?? [], route.required ?? [])),
      ...nameMessages(match, target, facts),
    ],
    body: problems,
    hasAspects: problems !== undefined && route.method !== "PATCH",
  };
}

function judgeFrontend(
  target: Target,
  body: unknown,
  rest: RestFacts,
  facts: EntitiesFacts,
): Judgement | undefined {
  const matches = matchRoutes(rest.frontend, target.path);
  const route = matches.find((match) => takes(match.route, target.method))?.route;
  const specific = matches.filter((match) => !isWebApp(match.route));
  if (!route || (isWebApp(route) && specific.some((match) => match.route.proxied)))
    return refusal("frontend", target, specific, rest.frontend);
  if (!route.proxied) return isWebApp(route) ? undefined : { messages: [] };
  const { renamed, strippedPrefix } = rest.proxy;
  const stripped = target.path.startsWith(strippedPrefix)
    ? target.path.slice(strippedPrefix.length).replace(/^\/?/, "/")
    : target.path;
  return judgeService({ ...target, path: renamed[target.path] ?? stripped }, body, rest, facts);
}

/** URNs that are percent-encoded. Others are judged wherever they stand in a page. */
function encodedUrnMessages({ path }: Target, facts: EntitiesFacts): string[] {
  return path
    .split("/")
    .filter((segment) => /^urn%3A/i.test(segment) && !isUnknown(segment))
    .flatMap((segment) => urnProblemsIn(decoded(segment), facts))
    .map(({ message }) => message);
}

/** Judges a request and its JSON body, if that is shown. Undefined for a page of the web app. */
export function judgeRequest(
  target: Target,
  body: unknown,
  rest: RestFacts,
  entities: EntitiesFacts,
): Judgement | undefined {
  const facts = withRestTypes(entities, rest);
  const judgement = (target.server === "frontend" ? judgeFrontend : judgeService)(
    target,
    body,
    rest,
    facts,
  );
  return (
    judgement && {
      ...judgement,
      messages: [...judgement.messages, ...encodedUrnMessages(target, facts)],
    }
  );
}
