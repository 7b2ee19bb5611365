import type { Route } from "../../src/platform/facts/rest";
import { definedName } from "../syntax/java";
import type { JavaProject } from "../syntax/java-project";
import { assertParsed, childOf, findAll, type Node, nodeError, rootOf } from "../syntax/tree";
import { unlessEmpty } from "../unless-empty";
import { annotationOf, elementValues } from "./annotations";
import { GENERATED_INTERFACES } from "./generated";

const READER = "rest/spring.ts";
const SHORTHANDS = ["Get", "Post", "Put", "Patch", "Delete"];
const ALL_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];
/** Spring fills a parameter of such a type from the query, unless it is told another source. */
const SIMPLE_TYPE = /^(String|[Bb]oolean|int|Integer|[Ll]ong)$/;
const OTHER_SOURCES = ["PathVariable", "RequestBody", "RequestHeader", "CookieValue"];

function textOf(project: JavaProject, node: Node): string {
  const value = project.constant(node);
  if (typeof value !== "string") throw nodeError(node, "Cannot work out this text", READER);
  return value;
}

function pathsOf(project: JavaProject, annotation: Node | undefined): string[] {
  const paths = elementValues(annotation, "value", "path").map((node) => textOf(project, node));
  return paths.length > 0 ? paths : [""];
}

function joinPaths(base: string, path: string): string {
  return `/${base}${path && `/${path}`}`.replace(/\/{2,}/g, "/");
}

function queryOf(project: JavaProject, method: Node): Pick<Route, "query" | "required"> {
  const parameters = (childOf(method, "FormalParameters")?.children ?? []).flatMap((parameter) => {
    const annotation = annotationOf(parameter, "RequestParam");
    const type = parameter.children.find((child) => child.type !== "Modifiers")?.text ?? "";
    const isImplied =
      SIMPLE_TYPE.test(type) && !OTHER_SOURCES.some((name) => annotationOf(parameter, name));
    if (!annotation && !isImplied) return [];
    const [named] = elementValues(annotation, "value", "name");
    if (!named && /Map\b/.test(type)) throw nodeError(parameter, "Takes any parameter", READER);
    const isOptional =
      !annotation ||
      elementValues(annotation, "defaultValue").length > 0 ||
      elementValues(annotation, "required")[0]?.text === "false" ||
      annotationOf(parameter, "Nullable") !== undefined ||
      type.startsWith("Optional");
    return { name: named ? textOf(project, named) : (definedName(parameter) ?? ""), isOptional };
  });
  return {
    query: unlessEmpty(parameters.map(({ name }) => name)),
    required: unlessEmpty(parameters.filter((it) => !it.isOptional).map(({ name }) => name)),
  };
}

function routesOfMethod(project: JavaProject, method: Node): Route[] {
  const shorthand = SHORTHANDS.find((name) => annotationOf(method, `${name}Mapping`));
  const mapping = annotationOf(method, `${shorthand ?? "Request"}Mapping`);
  if (!mapping) return [];
  assertParsed(mapping);
  const named = elementValues(mapping, "method").map(({ text }) => text.replace(/^.*\./, ""));
  const verbs = shorthand ? [shorthand.toUpperCase()] : named.length > 0 ? named : ALL_METHODS;
  const query = queryOf(project, method);
  return pathsOf(project, mapping).flatMap((path) =>
    verbs.map((verb) => ({ path, method: verb, ...query })),
  );
}

function typeIn(root: Node): Node | undefined {
  return childOf(root, "ClassDeclaration") ?? childOf(root, "InterfaceDeclaration");
}

function parentNames(type: Node): string[] {
  return type.children
    .filter((child) => /^(Superclass|SuperInterfaces|ExtendsInterfaces)$/.test(child.type))
    .flatMap((clause) => findAll(clause, "TypeName"))
    .filter((name) => name.parent?.type !== "TypeArguments")
    .map(({ text }) => text);
}

/** A type and its ancestors in DataHub's own code, nearest first. */
function lineage(project: JavaProject, type: Node): Node[] {
  const parents = parentNames(type).flatMap((name) => {
    const file = project.classFile(name, rootOf(type));
    return (file && file !== type.source.file && typeIn(project.tree(file))) || [];
  });
  return [type, ...parents.flatMap((parent) => lineage(project, parent))];
}

function routesOfController(
  project: JavaProject,
  controller: Node,
  generated: (name: string) => Route[],
): Route[] {
  const types = lineage(project, controller);
  const base = types.map((type) => annotationOf(type, "RequestMapping")).find(Boolean);
  const own = types
    .flatMap(
      (type) => (childOf(type, "ClassBody") ?? childOf(type, "InterfaceBody"))?.children ?? [],
    )
    .filter(({ type }) => type === "MethodDeclaration")
    .flatMap((method) => routesOfMethod(project, method));
  const inherited = parentNames(controller)
    .filter((name) => Object.hasOwn(GENERATED_INTERFACES, name))
    .flatMap(generated);
  const routes = [...own, ...inherited];
  if (base && routes.length === 0) throw nodeError(base, "Found no mapping below this one", READER);
  return pathsOf(project, base).flatMap((prefix) =>
    routes.map((route) => ({ ...route, path: joinPaths(prefix, route.path) })),
  );
}

/** The mappings of the metadata service's controllers. `generated` gives those of a generated interface. */
export function springRoutes(project: JavaProject, generated: (name: string) => Route[]): Route[] {
  return (
    project
      .matching(/^@(Rest)?Controller\b/m)
      .filter(({ source }) => source.file.startsWith("metadata-service/"))
      // Their package is not scanned: only the controller that implements the same interfaces is served.
      .filter(({ source }) => !source.file.includes("/schema-registry-api/"))
      .flatMap((root) => typeIn(root) ?? [])
      .filter((type) => !childOf(childOf(type, "Modifiers"), "abstract"))
      .flatMap((controller) => routesOfController(project, controller, generated))
  );
}
