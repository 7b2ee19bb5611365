import { type Catalogue, type Fields, stamp, typeOf } from "../catalogue";
import { valuesAt } from "../graph";
import { Rejection } from "../refusal";
import { type Given, mutation } from "./input";

interface Resource {
  resourceUrn: string;
  subResource?: string | null;
}

/** The single, plural and batch forms of a mutation differ only in these. */
type Input = Fields & Resource & { resources?: Resource[]; resourceUrns?: string[] };

interface Owner {
  ownerUrn: string;
  type?: string;
  ownershipTypeUrn?: string;
}

const LABELS = {
  tag: { aspect: "globalTags", list: "tags", key: "tag" },
  term: { aspect: "glossaryTerms", list: "terms", key: "urn" },
};

const SYSTEM_TYPE = "urn:li:ownershipType:__system__";

const urnsIn = (input: Fields, name: string): string[] =>
  [input[`${name}Urn`], input[`${name}Urns`]].flat().filter((it) => typeof it === "string");

/** Tags, terms, owners and the like, after the resolvers in DataHub's `mutate` package. */
export function associationResolvers(catalogue: Catalogue): Fields {
  function eachResource(change: (resource: Resource, input: Input) => void) {
    return mutation(({ input }: Given<Input>) => {
      const resources = input.resources ??
        input.resourceUrns?.map((resourceUrn) => ({ resourceUrn })) ?? [input];
      for (const { resourceUrn } of resources) catalogue.require(resourceUrn);
      for (const resource of resources) change(resource, input);
    });
  }

  function editColumn(
    { resourceUrn: urn, subResource: fieldPath }: Resource,
    change: (field: Fields) => Fields,
  ): void {
    if (!valuesAt(catalogue.read(urn, "schemaMetadata"), "fields/*/fieldPath").includes(fieldPath))
      throw new Rejection(400, `${urn} has no column ${fieldPath}.`);
    catalogue.edit<Fields>(urn, "editableSchemaMetadata", "editableSchemaFieldInfo", (fields) => {
      const held = fields.find((it) => it.fieldPath === fieldPath) ?? { fieldPath };
      return [...fields.filter((it) => it !== held), { ...held, ...change(held) }];
    });
  }

  function label(kind: keyof typeof LABELS, isAdding: boolean) {
    const { aspect, list, key } = LABELS[kind];
    return eachResource((resource, input) => {
      const urns = urnsIn(input, kind);
      const added = isAdding ? urns.map((urn) => ({ [key]: catalogue.require(urn) })) : [];
      const change = (items: Fields[]): Fields[] => [
        ...items.filter((it) => !urns.includes(`${it[key]}`)),
        ...added,
      ];
      if (!resource.subResource) return catalogue.edit(resource.resourceUrn, aspect, list, change);
      editColumn(resource, (field) => ({
        [aspect]: {
          ...(kind === "term" && { auditStamp: stamp() }),
          [list]: change(valuesAt(field, `${aspect}/${list}/*`) as Fields[]),
        },
      }));
    });
  }

  const addOwners = eachResource(({ resourceUrn }, input) => {
    for (const { ownerUrn, type = "NONE", ownershipTypeUrn } of (input.owners ?? [
      input,
    ]) as Owner[]) {
      const typeUrn = ownershipTypeUrn ?? `${SYSTEM_TYPE}${type.toLowerCase()}`;
      const owner = {
        owner: catalogue.require(ownerUrn),
        type,
        typeUrn,
        source: { type: "MANUAL" },
      };
      catalogue.edit<Fields>(resourceUrn, "ownership", "owners", (owners) => [
        ...owners.filter((it) => it.owner !== ownerUrn || ownershipTypeOf(it) !== typeUrn),
        owner,
      ]);
    }
  });
  const ownershipTypeOf = ({ type, typeUrn }: Fields): unknown =>
    typeUrn ?? `${SYSTEM_TYPE}${`${type}`.toLowerCase()}`;

  const removeOwners = eachResource(({ resourceUrn }, input) => {
    const goes = (it: Fields): boolean =>
      urnsIn(input, "owner").includes(`${it.owner}`) &&
      (!input.ownershipTypeUrn || ownershipTypeOf(it) === input.ownershipTypeUrn);
    catalogue.edit<Fields>(resourceUrn, "ownership", "owners", (owners) =>
      owners.filter((it) => !goes(it)),
    );
  });

  function setOne(urn: string, aspect: string, value: unknown): void {
    const list = value ? [catalogue.require(`${value}`)] : [];
    catalogue.write(catalogue.require(urn), aspect, { [aspect]: list });
  }

  function deprecate(
    urn: string,
    { deprecated, note, decommissionTime, replacement }: Fields,
  ): void {
    const { actor } = stamp();
    catalogue.write(catalogue.require(urn), "deprecation", {
      deprecated,
      note: note ?? "",
      decommissionTime,
      replacement,
      actor,
    });
  }

  const updateDescription = eachResource((resource, { description }) => {
    const urn = resource.resourceUrn;
    if (resource.subResource) return editColumn(resource, () => ({ description }));
    if (typeOf(urn).startsWith("glossary"))
      return catalogue.merge(urn, `${typeOf(urn)}Info`, { definition: description });
    const aspects = catalogue.facts.entities[typeOf(urn)]?.aspects ?? [];
    const editable = aspects.find((it) => /^editable.*Properties$/.test(it));
    catalogue.merge(urn, editable ?? `${typeOf(urn)}Properties`, { description });
  });

  const link = (isAdding: boolean) =>
    eachResource(({ resourceUrn }, { linkUrl: url, label: description }) =>
      catalogue.edit<Fields>(resourceUrn, "institutionalMemory", "elements", (links) => [
        ...links.filter((it) => it.url !== url),
        ...(isAdding ? [{ url, description, createStamp: stamp() }] : []),
      ]),
    );

  const each = (names: string, resolver: unknown): Fields =>
    Object.fromEntries(names.split(" ").map((name) => [name, resolver]));

  return {
    ...each("addTag addTags batchAddTags", label("tag", true)),
    ...each("removeTag batchRemoveTags", label("tag", false)),
    ...each("addTerm addTerms batchAddTerms", label("term", true)),
    ...each("removeTerm batchRemoveTerms", label("term", false)),
    ...each("addOwner addOwners batchAddOwners", addOwners),
    ...each("removeOwner batchRemoveOwners", removeOwners),
    ...each("addLink upsertLink", link(true)),
    removeLink: link(false),
    updateDescription,
    ...each(
      "setDomain unsetDomain",
      mutation((given: { entityUrn: string; domainUrn?: string }) =>
        setOne(given.entityUrn, "domains", given.domainUrn),
      ),
    ),
    batchSetDomain: eachResource((it, input) => setOne(it.resourceUrn, "domains", input.domainUrn)),
    batchSetApplication: eachResource((it, input) =>
      setOne(it.resourceUrn, "applications", input.applicationUrn),
    ),
    batchUnsetApplication: eachResource(({ resourceUrn }, input) =>
      catalogue.edit(resourceUrn, "applications", "applications", (urns) =>
        urns.filter((it) => it !== input.applicationUrn),
      ),
    ),
    updateDeprecation: mutation(({ input }: Given) => deprecate(`${input.urn}`, input)),
    batchUpdateDeprecation: eachResource((it, input) => deprecate(it.resourceUrn, input)),
  };
}
