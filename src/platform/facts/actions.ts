import * as z from "zod";
import { cliSchema } from "./cli";
import { connectorsSchema } from "./connectors";
import { sdkSchema } from "./sdk";

const pluginSchema = z.strictObject({
  kind: z.enum(["source", "filter", "transformer", "action"]),
  /** The pipeline's `type`, unique within the kind. */
  type: z.string(),
  /** The id of the model for its `config`. */
  config: z.string(),
});

/** The package `acryl-datahub-actions`. Models, options and their ids are as for connectors. */
export const actionsSchema = z.strictObject({
  format: z.literal(1),
  /** The id of the model for a whole pipeline. */
  pipeline: z.string(),
  plugins: z.array(pluginSchema),
  /** The values of a filter's `event_type`. */
  eventTypes: z.array(z.string()),
  extras: z.array(z.string()),
  /** `datahub-actions`. Its group `actions` is also `datahub actions`. */
  command: cliSchema.shape.root,
  /** Every module of the package, by full name. */
  imports: sdkSchema.shape.imports,
  models: connectorsSchema.shape.models,
  options: connectorsSchema.shape.options,
  enums: connectorsSchema.shape.enums,
});

export type ActionsFacts = z.infer<typeof actionsSchema>;
export type ActionsPluginKind = z.infer<typeof pluginSchema>["kind"];
