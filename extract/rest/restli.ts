import * as z from "zod";
import { type ModelType, PRIMITIVES } from "../../src/platform/facts/entities";
import type { RestliParameter, RestliResource } from "../../src/platform/facts/rest";
import { readSource } from "../source-file";
import { listFiles } from "../syntax/source-set";

const SPECS = "metadata-service/restli-api/src/main/idl/*.restspec.json";

const parameters = z
  .array(
    z.object({
      name: z.string(),
      type: z.string(),
      optional: z.boolean().optional(),
      default: z.string().optional(),
    }),
  )
  .default([]);
const named = z.array(z.object({ name: z.string(), parameters })).default([]);
/** Strict, so that a subresource or another kind of operation is not passed over. */
const operations = z.strictObject({
  identifier: z.unknown().optional(),
  supports: z.array(z.string()),
  methods: z.array(z.object({ method: z.string(), parameters })).default([]),
  finders: named,
  actions: named,
  entity: z.strictObject({ path: z.string() }),
});
const specSchema = z.union([
  z.object({ name: z.string(), collection: operations }),
  z.object({ name: z.string(), simple: operations }),
]);

/** Gives a type's name in the facts, or nothing if the model does not declare it. */
export type TypeNamer = (fullName: string) => string | undefined;

function typeOf(written: string, nameOf: TypeNamer): ModelType | undefined {
  if (!written.startsWith("{")) return PRIMITIVES.includes(written) ? written : nameOf(written);
  const { items } = JSON.parse(written) as { items?: unknown };
  const item = typeof items === "string" ? typeOf(items, nameOf) : undefined;
  return item && { array: item };
}

function readResource(checkout: string, file: string, nameOf: TypeNamer): [string, RestliResource] {
  const spec = specSchema.safeParse(JSON.parse(readSource(checkout, file))).data;
  if (!spec)
    throw new Error(
      `${file}:1: Cannot read this resource. Add support for it in extract/rest/restli.ts.`,
    );
  const { methods, finders, actions } = "collection" in spec ? spec.collection : spec.simple;
  const describe = (parameter: z.infer<typeof parameters>[number]): RestliParameter => ({
    name: parameter.name,
    type: typeOf(parameter.type, nameOf),
    required: (!parameter.optional && parameter.default === undefined) || undefined,
  });
  const byName = (list: z.infer<typeof named>): RestliResource["actions"] =>
    Object.fromEntries(list.map((it) => [it.name, it.parameters.map(describe)]));
  return [
    spec.name,
    {
      isCollection: "collection" in spec || undefined,
      methods: byName(methods.map((it) => ({ ...it, name: it.method }))),
      finders: byName(finders),
      actions: byName(actions),
    },
  ];
}

/** DataHub's build writes these descriptions from the resources' annotations. */
export function restliResources(
  checkout: string,
  nameOf: TypeNamer,
): Record<string, RestliResource> {
  const files = listFiles(checkout, [SPECS]);
  if (files.length === 0)
    throw new Error(`No file matches ${SPECS}. Update extract/rest/restli.ts.`);
  return Object.fromEntries(files.map((file) => readResource(checkout, file, nameOf)));
}
