import type { Route } from "../../src/platform/facts/rest";
import { javaCalls } from "../syntax/java";
import type { JavaProject } from "../syntax/java-project";
import { findAll, type Node, nodeError, rootOf } from "../syntax/tree";
import { unlessEmpty } from "../unless-empty";
import { matchesIn } from "./matches";

const SETTINGS = "metadata-service/configuration/src/main/resources/application.yaml";
/** What it serves is read from the resources' own descriptions. */
const RESTLI_SERVLET = "RestliHandlerServlet";

function routesOfBean(project: JavaProject, bean: Node): Route[] {
  const mappings = javaCalls(bean).filter(({ name }) => name === "addUrlMappings");
  const servlet = /ServletRegistrationBean<(\w+)>/.exec(bean.text)?.[1];
  if (mappings.length === 0 || servlet === RESTLI_SERVLET) return [];
  const file = servlet && project.classFile(servlet, rootOf(bean));
  if (!file) throw nodeError(bean, "Cannot find this servlet's class", "rest/servlets.ts");
  const { text } = project.tree(file).source;
  const found = (pattern: RegExp): string[] => [
    ...new Set([...text.matchAll(pattern)].map(([, name = ""]) => name)),
  ];
  const query = unlessEmpty(found(/\.getParameter\("(\w+)"\)/g));
  return mappings
    .flatMap(({ args }) => args)
    .flatMap((argument) => {
      const path = project.constant(argument);
      if (typeof path !== "string")
        throw nodeError(argument, "Cannot work out this path", "rest/servlets.ts");
      return found(/\bvoid do(Get|Post|Put|Delete)\(/g).map((method) => ({
        path: path.replace(/\*$/, "**"),
        method: method.toUpperCase(),
        query,
      }));
    });
}

export function servletRoutes(project: JavaProject): Route[] {
  return project
    .matching(/\.addUrlMappings\(/)
    .filter(({ source }) => source.file.startsWith("metadata-service/"))
    .flatMap((root) => findAll(root, "MethodDeclaration"))
    .flatMap((bean) => routesOfBean(project, bean));
}

/** What Spring's own libraries serve: the Swagger UI, the OpenAPI documents and the Actuator. */
export function libraryRoutes(checkout: string): Route[] {
  const springdoc = matchesIn(
    checkout,
    SETTINGS,
    /^ {2}(?:swagger-ui|api-docs):\n +path: (?:.*\})?(\/.+)$/gm,
  );
  const [exposed = ""] = matchesIn(checkout, SETTINGS, /exposure:\n +include: (.+)$/gm);
  const actuator = exposed.split(",").map((name) => `/actuator/${name.trim()}`);
  const documents = springdoc
    .filter((path) => path.endsWith("api-docs"))
    .map((path) => `${path}.yaml`);
  return [
    "/actuator",
    ...[...springdoc, ...documents, ...actuator].map((path) => `${path}/**`),
  ].map((path) => ({ path, method: "GET", anyQuery: true }));
}
