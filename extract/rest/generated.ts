// Controllers that DataHub's build generates are not in a checkout, so their inputs are read.
import { parse } from "yaml";
import type { Route } from "../../src/platform/facts/rest";
import { readSource } from "../source-file";
import { unlessEmpty } from "../unless-empty";
import { matchesIn } from "./matches";

const ANALYTICS = "metadata-service/openapi-analytics-servlet/src/main/resources";
const ENTITY_V2 = "metadata-service/openapi-entity-servlet/src/main/resources";
const GENERATOR = "buildSrc/src/main/java/io/datahubproject/OpenApiEntities.java";
const REGISTRY = "metadata-models/src/main/resources/entity-registry.yml";

/** The OpenAPI document behind each generated interface that a controller implements. */
export const GENERATED_INTERFACES: Record<string, string> = {
  LineageApi: "metadata-service/openapi-servlet/src/main/resources/openlineage/openlineage.json",
};

type Operations = Record<string, { parameters?: { name: string; in: string }[] }>;

export function documentRoutes(checkout: string, file: string, base = ""): Route[] {
  const { paths } = parse(readSource(checkout, file)) as { paths: Record<string, Operations> };
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, { parameters = [] }]) => ({
      path: base + path,
      method: method.toUpperCase(),
      query: unlessEmpty(parameters.filter((it) => it.in === "query").map(({ name }) => name)),
    })),
  );
}

function templateBase(checkout: string, resources: string): string {
  const file = `${resources}/JavaSpring/apiController.mustache`;
  return matchesIn(checkout, file, /^@RequestMapping\("(.+)"\)/gm)[0] ?? "";
}

/** OpenAPI v2 has a controller for each core entity, at its name in lower case. */
function entityRoutes(checkout: string): Route[] {
  const listed = (name: string): string[] => {
    const [list = ""] = matchesIn(checkout, GENERATOR, new RegExp(`${name} =([^;]+);`, "g"));
    return [...list.matchAll(/"(\w+)"/g)].map(([, item = ""]) => item);
  };
  const registry = parse(readSource(checkout, REGISTRY)) as {
    entities: { name: string; category?: string }[];
  };
  const excluded = listed("ENTITY_EXCLUSIONS");
  const entities = registry.entities
    .filter(({ name, category }) => category === "core" && !excluded.includes(name))
    .map(({ name }) => name);
  const oneOf = (names: string[]): string => names.toSorted().join("|").toLowerCase();
  const list = `${templateBase(checkout, ENTITY_V2)}/{entityName:${oneOf(entities)}}`;
  const aspect = `${list}/{urn}/{aspectName:${oneOf(listed("SUPPORTED_ASPECT_PATHS"))}}`;
  const declared = matchesIn(checkout, GENERATOR, /"in", "query"\)\s*\.put\("name", "(\w+)"/g);
  // The delegate reads `async` from the request itself.
  const query = [...new Set([...declared, "async"])].sort();
  const methods = {
    [list]: ["GET", "POST"],
    [`${list}/{urn}`]: ["GET", "HEAD", "DELETE"],
    [aspect]: ["GET", "HEAD", "POST", "DELETE"],
  };
  return Object.entries(methods).flatMap(([path, verbs]) =>
    verbs.map((method): Route => ({ path, method, query, generated: true })),
  );
}

export function generatedRoutes(checkout: string): Route[] {
  return [
    ...documentRoutes(checkout, `${ANALYTICS}/open-api.yaml`, templateBase(checkout, ANALYTICS)),
    ...entityRoutes(checkout),
  ];
}
