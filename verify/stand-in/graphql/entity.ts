import { type Catalogue, type Fields, typeOf } from "../catalogue";
import { valuesAt } from "../graph";
import type { Assignment, Definition, PropertyValue } from "../rules";
import { lookups } from "./lookups";

/** The aspect behind an entity's `properties` and `info`. */
const PROPERTIES = /^(?!editable|structured|version|view).*(?<!Editable)(Properties|Info)$/;
const EDITABLE = /^editable.*Properties$|Editable(Properties|Info)$/;

export const PRIORITIES = ["CRITICAL", "HIGH", "MEDIUM", "LOW"];

const itemsAt = (aspect: unknown, path: string): Fields[] =>
  valuesAt(aspect, `${path}/*`) as Fields[];

const propertyValue = (value: PropertyValue): Fields =>
  "string" in value
    ? { type: "StringValue", stringValue: value.string }
    : { type: "NumberValue", numberValue: value.double };

/** The tags and terms of an entity or a column. */
function labels({ globalTags, glossaryTerms }: Fields, associatedUrn: string): Fields {
  const tags = globalTags && {
    tags: itemsAt(globalTags, "tags").map((it) => ({ ...it, associatedUrn })),
  };
  const terms = itemsAt(glossaryTerms, "terms").map((it) => ({
    ...it,
    term: it.urn,
    associatedUrn,
  }));
  return { tags, globalTags: tags, glossaryTerms: glossaryTerms && { terms } };
}

function columns(aspect: unknown, list: string, urn: string): unknown {
  const fields = itemsAt(aspect, list).map((field) => ({
    ...field,
    ...labels(field, urn),
    type: /(\w+)Type$/.exec(Object.keys(valuesAt(field, "type/type")[0] ?? {})[0] ?? "")?.[1],
    schemaFieldEntity: `urn:li:schemaField:(${urn},${field.fieldPath})`,
  }));
  return aspect && { ...aspect, name: (aspect as Fields).schemaName, [list]: fields };
}

/** The fields that only one type of entity has, or has in its own way. */
function ownFields(type: string, aspects: Fields, info: Fields): Fields {
  switch (type) {
    case "assertion": {
      const custom = info.customAssertion as Fields | undefined;
      return {
        info: { ...info, customAssertion: custom && { ...custom, entityUrn: custom.entity } },
      };
    }
    case "dataContract":
      return {
        properties: { ...info, entityUrn: info.entity },
        status: aspects.dataContractStatus,
      };
    case "incident":
      return {
        ...info,
        type,
        incidentType: info.type,
        incidentStatus: info.status,
        priority: PRIORITIES[Number(info.priority)],
        entity: valuesAt(info, "entities/*")[0],
        assignees: valuesAt(info, "assignees/*/actor"),
      };
    case "structuredProperty": {
      const definition = aspects.propertyDefinition as Definition | undefined;
      const allowedValues = definition?.allowedValues?.map((it) => ({
        ...it,
        value: propertyValue(it.value),
      }));
      return {
        definition: { ...definition, allowedValues },
        settings: aspects.structuredPropertySettings,
      };
    }
    default:
      return {};
  }
}

/** An entity as GraphQL has it. A URN may stand for an entity, and a map for a list of entries. */
export function entityView(catalogue: Catalogue, urn: string): Fields {
  const type = typeOf(urn);
  const held = [...catalogue.aspectsOf(urn)];
  const aspects = Object.fromEntries(held);
  const key = aspects[catalogue.facts.entities[type]?.keyAspect ?? ""] ?? {
    name: urn.split(":").at(-1),
  };
  const main = held.find(([name]) => PROPERTIES.test(name))?.[1];
  const info = main && { name: main.title, description: main.definition, ...main };
  const tool = key.orchestrator ?? key.dashboardTool;
  const [domain] = valuesAt(aspects.domains, "domains/*");
  const applications = valuesAt(aspects.applications, "applications/*").map((application) => ({
    application,
    associatedUrn: urn,
  }));
  const assigned = aspects.structuredProperties?.properties as Assignment[] | undefined;
  const forms = (list: string): Fields[] =>
    itemsAt(aspects.forms, list).map((it) => ({ ...it, form: it.urn, associatedUrn: urn }));

  return {
    ...key,
    ...aspects,
    ...labels(aspects, urn),
    ...lookups(catalogue, urn),
    urn,
    type,
    exists: catalogue.has(urn),
    platform:
      key.platform ??
      (tool ? `urn:li:dataPlatform:${tool}` : aspects.dataPlatformInstance?.platform),
    info,
    properties: info,
    description: info?.description,
    editableProperties: held.find(([name]) => EDITABLE.test(name))?.[1],
    container: aspects.container?.container,
    domain: domain && { domain, associatedUrn: urn },
    applications,
    application: applications[0],
    ownership: aspects.ownership && {
      ...aspects.ownership,
      owners: itemsAt(aspects.ownership, "owners").map((it) => ({
        ...it,
        ownershipType: it.typeUrn ?? `urn:li:ownershipType:__system__${`${it.type}`.toLowerCase()}`,
        associatedUrn: urn,
      })),
    },
    institutionalMemory: aspects.institutionalMemory && {
      elements: itemsAt(aspects.institutionalMemory, "elements").map((it) => ({
        ...it,
        label: it.description,
      })),
    },
    schemaMetadata: columns(aspects.schemaMetadata, "fields", urn),
    editableSchemaMetadata: columns(aspects.editableSchemaMetadata, "editableSchemaFieldInfo", urn),
    forms: aspects.forms && {
      incompleteForms: forms("incompleteForms"),
      completedForms: forms("completedForms"),
    },
    structuredProperties: assigned && {
      properties: assigned.map(({ propertyUrn, values }) => ({
        structuredProperty: propertyUrn,
        values: values.map(propertyValue),
        associatedUrn: urn,
      })),
    },
    ...ownFields(type, aspects, info ?? {}),
  };
}
