import * as z from "zod";

/** Present only when true. */
const flag = z.literal(true).optional();
const names = z.array(z.string()).min(1);
const literal = z.union([z.string(), z.number(), z.boolean(), z.null()]);

const scalarTypeSchema = z.enum([
  "any",
  "null",
  "boolean",
  "integer",
  "number",
  "string",
  /** A string that DataHub masks in its output. */
  "secret",
  "date",
  "datetime",
  /** Seconds, or an ISO 8601 duration. */
  "duration",
  "path",
  "url",
  "regex",
  /** A Python function or object. A recipe can give one only where the option is preprocessed. */
  "python",
]);

export type ScalarType = z.infer<typeof scalarTypeSchema>;

/** `model` and `enum` hold ids. A union is flat, and includes "null" if null is accepted. */
export type OptionType =
  | ScalarType
  | { model: string }
  | { enum: string }
  | { literal: z.infer<typeof literal>[] }
  | { list: OptionType }
  | { map: OptionType; keys?: OptionType }
  | { union: OptionType[] };

const optionTypeSchema: z.ZodType<OptionType> = z.lazy(() =>
  z.union([
    scalarTypeSchema,
    z.strictObject({ model: z.string() }),
    z.strictObject({ enum: z.string() }),
    z.strictObject({ literal: z.array(literal).min(1) }),
    z.strictObject({ list: optionTypeSchema }),
    z.strictObject({ map: optionTypeSchema, keys: optionTypeSchema.optional() }),
    z.strictObject({ union: z.array(optionTypeSchema).min(2) }),
  ]),
);

const optionSchema = z.strictObject({
  /** The key in a recipe. It differs from the field's name where the field has an alias. */
  name: z.string(),
  /** Other keys that set the same field. */
  aliases: names.optional(),
  type: optionTypeSchema,
  required: flag,
  /** Absent when null. For a nested model, only what differs from that model's own defaults. */
  default: z.json().optional(),
  /** The default depends on the clock or the machine. */
  computedDefault: flag,
  /** The computed default is this many times the machine's CPU count. */
  defaultPerCpu: z.number().optional(),
  /** Accepted, but left out of DataHub's own documentation. */
  hidden: flag,
  /** Code converts the value before its type is checked, so other forms may be accepted. */
  preprocessed: flag,
  limits: z
    .strictObject({
      minimum: z.number(),
      exclusiveMinimum: z.number(),
      maximum: z.number(),
      exclusiveMaximum: z.number(),
      minLength: z.number(),
      maxLength: z.number(),
      pattern: z.string(),
    })
    .partial()
    .optional(),
  /** Accepted by every connector that inherits it, but declared to work only for these. */
  onlyFor: names.optional(),
  /** Ids of the base classes' declarations that this one replaces, nearest first. */
  overrides: names.optional(),
});

const modelSchema = z.strictObject({
  /** In DataHub's repository. Absent for a third-party class. */
  file: z.string().optional(),
  /** Option ids, inherited ones included, in the model's own order. */
  options: names.optional(),
  /** Unknown keys are kept or ignored. Otherwise they are an error. */
  allowsExtraKeys: flag,
  /** Old key to new key. The old one is still accepted, but not both at once. */
  renamed: z.record(z.string(), z.string()).optional(),
  /** Keys that are accepted and dropped. */
  removed: names.optional(),
  /** Keys that still work, with a warning. */
  deprecated: names.optional(),
  /** Options that this model's own validators preprocess. See `preprocessed` on an option. */
  preprocessed: names.optional(),
  /** Other code sees the whole block first, and may fill in required options or move keys. */
  rewritesInput: flag,
  /** Keys that are not options, but that this code takes out of the block. */
  consumedKeys: names.optional(),
  /** A string is accepted in place of the block. */
  acceptsText: flag,
});

const enumSchema = z.strictObject({
  values: z.array(literal),
  /** Values are accepted in upper or lower case. */
  anyCase: flag,
});

const capabilitySchema = z.strictObject({
  /** A member of DataHub's SourceCapability, such as LINEAGE_FINE. */
  name: z.string(),
  /** False means declared as unsupported, which says more than not being listed. */
  supported: z.boolean(),
  /** The subtypes that it is declared for, such as "View". */
  subtypes: names.optional(),
});

export const connectorKindSchema = z.enum(["source", "sink", "transformer"]);

const connectorSchema = z.strictObject({
  kind: connectorKindSchema,
  /** The recipe's `type`, unique within the kind. */
  type: z.string(),
  /** Other values of `type` that select this connector. */
  aliases: names.optional(),
  /** As in `pip install 'acryl-datahub[extra]'`. Absent if the package has none of this name. */
  extra: z.string().optional(),
  /** Requirements that the extra leaves out, though the connector cannot be imported without them. */
  alsoNeeds: names.optional(),
  className: z.string(),
  file: z.string().optional(),
  /** The id is the last part of the docs route. Several sources can share a platform. */
  platform: z.strictObject({ id: z.string(), name: z.string() }).optional(),
  /** A member of DataHub's SupportStatus, such as CERTIFIED. */
  supportStatus: z.string().optional(),
  capabilities: z.array(capabilitySchema).min(1).optional(),
  /** The id of the model for the recipe's `config`. */
  config: z.string(),
});

/**
 * A class's id is its name, or `package/Name` where two classes have the same name.
 * An option's id is `DeclaringClass.field`.
 */
export const connectorsSchema = z.strictObject({
  format: z.literal(1),
  /** The id of the model for a whole recipe. */
  recipe: z.string(),
  /** Every extra of the package, for connectors or not. */
  extras: z.array(z.string()),
  connectors: z.array(connectorSchema),
  models: z.record(z.string(), modelSchema),
  options: z.record(z.string(), optionSchema),
  enums: z.record(z.string(), enumSchema),
});

export type ConnectorsFacts = z.infer<typeof connectorsSchema>;
/** What it takes to judge a block of options. */
export type ConfigTables = Pick<ConnectorsFacts, "models" | "options" | "enums">;
export type Connector = z.infer<typeof connectorSchema>;
export type ConnectorKind = z.infer<typeof connectorKindSchema>;
export type Capability = z.infer<typeof capabilitySchema>;
export type ConfigModel = z.infer<typeof modelSchema>;
export type ConfigOption = z.infer<typeof optionSchema>;
export type ConfigEnum = z.infer<typeof enumSchema>;
