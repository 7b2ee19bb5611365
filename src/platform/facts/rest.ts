import * as z from "zod";
import { entitiesSchema, modelType } from "./entities";

const mark = z.literal(true).optional();
const names = z.array(z.string()).min(1);

const routeSchema = z.strictObject({
  /** In Spring's syntax: `{name}` or `{name:regex}` is one segment, and a last `**` any number. */
  path: z.string(),
  /** In upper case. */
  method: z.string(),
  /** The names of its query parameters. */
  query: names.optional(),
  /** Those of them that must be given. */
  required: names.optional(),
  /** Its query parameters are not known. */
  anyQuery: mark,
  /** Its controller is generated in DataHub's build, and reads JSON with `__type` keys. */
  generated: mark,
  /** The frontend hands the request on to the metadata service. */
  proxied: mark,
});

const parameterSchema = z.strictObject({
  name: z.string(),
  /** Absent where the metadata model does not declare the type. */
  type: modelType.optional(),
  required: mark,
});

const operationsSchema = z.record(z.string(), z.array(parameterSchema));

const resourceSchema = z.strictObject({
  /** Its members are at `/name/key`. */
  isCollection: mark,
  /** Query parameters by Rest.li method, such as `get` or `batch_get`. */
  methods: operationsSchema,
  /** Query parameters by the value of `q`. */
  finders: operationsSchema,
  /** Keys of the body by the value of `action`. */
  actions: operationsSchema,
});

/** What DataHub answers over HTTP, with no base path set. */
export const restSchema = z.strictObject({
  format: z.literal(1),
  /** The metadata service's Spring controllers and servlets. */
  service: z.array(routeSchema),
  /** Its Rest.li resources, by the first segment of their path. */
  resources: z.record(z.string(), resourceSchema),
  /** The frontend's Play routes, in the order that they are tried. */
  frontend: z.array(routeSchema),
  /** How the frontend changes a path that it hands on. */
  proxy: z.strictObject({ renamed: z.record(z.string(), z.string()), strippedPrefix: z.string() }),
  /** By full name: what parameters and change logs reach, beyond the types in the entities facts. */
  types: entitiesSchema.shape.types,
});

export type RestFacts = z.infer<typeof restSchema>;
export type Route = z.infer<typeof routeSchema>;
export type RestliResource = z.infer<typeof resourceSchema>;
export type RestliParameter = z.infer<typeof parameterSchema>;

export const PROPOSAL_TYPE = "com.linkedin.mxe.MetadataChangeProposal";
export const CHANGE_LOG_TYPE = "com.linkedin.mxe.MetadataChangeLog";
