import type { Catalogue, Fields } from "../catalogue";
import type { Assignment, Definition, PropertyValue } from "../rules";
import { entityView } from "./entity";
import { destroy, type Given, mutation, newUrn } from "./input";

interface ValueInput {
  stringValue?: string;
  numberValue?: number;
  description?: string;
}

interface AssetInput {
  assetUrn: string;
  structuredPropertyInputParams?: { structuredPropertyUrn: string; values: ValueInput[] }[];
  structuredPropertyUrns?: string[];
}

const stored = ({ stringValue, numberValue }: ValueInput): PropertyValue =>
  typeof stringValue === "string" ? { string: stringValue } : { double: Number(numberValue) };

const allowed = (values: unknown) =>
  (values as ValueInput[] | undefined)?.map((it) => ({
    value: stored(it),
    description: it.description,
  }));

export function propertyResolvers(catalogue: Catalogue): Fields {
  function assign({ input }: Given<AssetInput>): unknown {
    const added = (input.structuredPropertyInputParams ?? []).map((it) => ({
      propertyUrn: it.structuredPropertyUrn,
      values: it.values.map(stored),
    }));
    const replaced = input.structuredPropertyUrns ?? added.map((it) => it.propertyUrn);
    catalogue.edit<Assignment>(input.assetUrn, "structuredProperties", "properties", (held) => [
      ...held.filter((it) => !replaced.includes(it.propertyUrn)),
      ...added,
    ]);
    return entityView(catalogue, input.assetUrn).structuredProperties;
  }

  return {
    upsertStructuredProperties: assign,
    removeStructuredProperties: assign,

    createStructuredProperty({ input: { id, settings, allowedValues, ...fields } }: Given) {
      const qualifiedName = fields.qualifiedName ?? id ?? crypto.randomUUID();
      const urn = newUrn(catalogue, "structuredProperty", qualifiedName);
      catalogue.write(urn, "propertyDefinition", {
        ...fields,
        qualifiedName,
        allowedValues: allowed(allowedValues),
      });
      if (settings) catalogue.write(urn, "structuredPropertySettings", settings as Fields);
      return urn;
    },

    updateStructuredProperty({ input }: Given) {
      const urn = catalogue.require(`${input.urn}`);
      const held = catalogue.read<Definition>(urn, "propertyDefinition");
      const [values, types] = [
        allowed(input.newAllowedValues),
        input.newEntityTypes as string[] | undefined,
      ];
      catalogue.merge(urn, "propertyDefinition", {
        displayName: input.displayName,
        description: input.description,
        immutable: input.immutable,
        cardinality: input.setCardinalityAsMultiple ? "MULTIPLE" : undefined,
        allowedValues: values && [...(held?.allowedValues ?? []), ...values],
        entityTypes: types && [...(held?.entityTypes ?? []), ...types],
      });
      if (input.settings)
        catalogue.merge(urn, "structuredPropertySettings", input.settings as Fields);
      return urn;
    },

    deleteStructuredProperty: mutation(({ input }: Given<{ urn: string }>) => {
      destroy(catalogue, input.urn);
      for (const urn of catalogue.urns().filter((it) => catalogue.read(it, "structuredProperties")))
        assign({ urn, input: { assetUrn: urn, structuredPropertyUrns: [input.urn] } });
    }),
  };
}
