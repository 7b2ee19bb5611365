import {
  CHANGE_LOG_TYPE,
  PROPOSAL_TYPE,
  type RestFacts,
  type Route,
} from "../../src/platform/facts/rest";
import { reachable, readModel } from "../entities/model";
import type { Declaration } from "../entities/pdl/syntax";
import { readRegistry } from "../entities/registry";
import { describeDeclaration, shortNamer } from "../entities/types";
import { JavaProject } from "../syntax/java-project";
import { frontendFacts } from "./frontend";
import { documentRoutes, GENERATED_INTERFACES, generatedRoutes } from "./generated";
import { restliResources } from "./restli";
import { libraryRoutes, servletRoutes } from "./servlets";
import { springRoutes } from "./spring";

/** Of two routes with one path and method the first is kept, which is the overriding one. */
function serviceRoutes(checkout: string): Route[] {
  const project = new JavaProject(checkout);
  const routes = [
    ...springRoutes(project, (name) => documentRoutes(checkout, GENERATED_INTERFACES[name] ?? "")),
    ...generatedRoutes(checkout),
    ...servletRoutes(project),
    ...libraryRoutes(checkout),
  ];
  const byKey = new Map(routes.toReversed().map((it) => [`${it.path} ${it.method}`, it]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, route]) => route);
}

function restliFacts(checkout: string): Pick<RestFacts, "resources" | "types"> {
  const model = readModel(checkout);
  const aspects = readRegistry(checkout, model).flatMap((entity) => [
    entity.key,
    ...entity.aspects,
  ]);
  const ofEntities = reachable(model, aspects);
  const nameOf = shortNamer(ofEntities);
  const roots: Declaration[] = [PROPOSAL_TYPE, CHANGE_LOG_TYPE].flatMap(
    (name) => model.get(name) ?? [],
  );
  const resources = restliResources(checkout, (fullName) => {
    const declaration = model.get(fullName);
    if (declaration) roots.push(declaration);
    return declaration && nameOf(fullName);
  });
  const others = reachable(model, roots).filter((it) => !ofEntities.includes(it));
  return {
    resources,
    types: Object.fromEntries(
      others.map((it) => [it.name, describeDeclaration(model, it, nameOf)]),
    ),
  };
}

export function extractRest(checkout: string): RestFacts {
  return {
    format: 1,
    service: serviceRoutes(checkout),
    ...restliFacts(checkout),
    ...frontendFacts(checkout),
  };
}
