import { type Catalogue, type Fields, typeOf } from "./catalogue";
import { valuesAt } from "./graph";
import { Refusal, Rejection } from "./refusal";
import type { Assignment } from "./rules";

/** Elasticsearch's `max_result_window`. */
const WINDOW = 10_000;
const PAGE_SIZE = 10;

export interface Criterion {
  field: string;
  value?: string | null;
  values?: string[] | null;
  condition?: string | null;
  negated?: boolean | null;
}

/** Any of these, each being all of its criteria. */
export type Filter = { and?: Criterion[] | null }[];

type Indexed = Record<string, string[]>;

/** `CORP_USER` and `corpuser` are one type. */
export const plainType = (name: string): string => name.replaceAll("_", "").toLowerCase();

/** The model's `hasValuesFieldName`s, which the facts do not hold. */
const PRESENCE: Record<string, string> = {
  hasContainer: "container",
  hasDescription: "description",
  hasDomain: "domains",
  hasGlossaryTerms: "glossaryTerms",
  hasOwners: "owners",
  hasTags: "tags",
};

/** The filters that DataHub widens to the fields of edits and columns. */
const EXPANDED: Record<string, string[]> = {
  description: ["editedDescription"],
  env: ["origin"],
  origin: ["env"],
  fieldDescriptions: ["editedFieldDescriptions"],
  fieldGlossaryTerms: ["editedFieldGlossaryTerms"],
  fieldTags: ["editedFieldTags"],
  glossaryTerms: ["fieldGlossaryTerms", "editedFieldGlossaryTerms"],
  tags: ["fieldTags", "editedFieldTags"],
};

/** What the metadata model says that DataHub indexes of an entity. */
export function indexed(catalogue: Catalogue, urn: string): Indexed {
  const fields: Indexed = { urn: [urn] };
  for (const [aspect, value] of catalogue.aspectsOf(urn)) {
    for (const { name, path = "" } of catalogue.facts.aspects[aspect]?.search ?? []) {
      // A map is indexed as `key=value`.
      const texts = valuesAt(value, path.replace(/\/\*$/, "")).flatMap((it) =>
        it instanceof Object ? Object.entries(it).map((pair) => pair.join("=")) : String(it),
      );
      (fields[name] ??= []).push(...texts);
    }
  }
  for (const [name, source] of Object.entries(PRESENCE))
    fields[name] = [String(Boolean(fields[source]?.length))];
  const assigned = catalogue.read<{ properties: Assignment[] }>(urn, "structuredProperties");
  for (const { propertyUrn, values } of assigned?.properties ?? []) {
    const name = propertyUrn.replace("urn:li:structuredProperty:", "structuredProperties.");
    fields[name] = values.flatMap(Object.values).map(String);
  }
  return fields;
}

const CONDITIONS: Record<string, (value: string, wanted: string) => boolean> = {
  EQUAL: (value, wanted) => value === wanted,
  IN: (value, wanted) => value === wanted,
  IEQUAL: (value, wanted) => value.toLowerCase() === wanted.toLowerCase(),
  CONTAIN: (value, wanted) => value.includes(wanted),
  START_WITH: (value, wanted) => value.startsWith(wanted),
  END_WITH: (value, wanted) => value.endsWith(wanted),
  GREATER_THAN: (value, wanted) => Number(value) > Number(wanted),
  GREATER_THAN_OR_EQUAL_TO: (value, wanted) => Number(value) >= Number(wanted),
  LESS_THAN: (value, wanted) => Number(value) < Number(wanted),
  LESS_THAN_OR_EQUAL_TO: (value, wanted) => Number(value) <= Number(wanted),
};

function meets(fields: Indexed, { field, value, values, condition }: Criterion): boolean {
  const name = field.replace(/\.keyword$/, "");
  const held = [name, ...(EXPANDED[name] ?? [])].flatMap((it) => fields[it] ?? []);
  const wanted = values?.length ? values : [value ?? ""];
  if (condition === "EXISTS") return held.length > 0;
  if (condition === "IS_NULL") return held.length === 0;
  if (field === "_entityType")
    return wanted.map(plainType).includes(plainType(typeOf(fields.urn?.[0] ?? "")));
  const compare = CONDITIONS[condition ?? "EQUAL"];
  if (!compare) throw new Refusal(`Add the condition ${condition} to verify/stand-in/search.ts.`);
  return held.some((it) => wanted.some((other) => compare(it, other)));
}

export const passes = (fields: Indexed, filter?: Filter | null): boolean =>
  !filter?.length ||
  filter.some(({ and }) => (and ?? []).every((it) => meets(fields, it) !== Boolean(it.negated)));

/** Filters the values of a timeseries aspect by their own fields. */
export const valuePasses = (value: Fields, filter?: Filter | null): boolean =>
  passes(Object.fromEntries(Object.entries(value).map(([key, it]) => [key, [`${it}`]])), filter);

export interface Search {
  types?: string[] | null;
  query?: string | null;
  orFilters?: Filter | null;
  filters?: Criterion[] | null;
  searchFlags?: { includeSoftDeleted?: boolean | null } | null;
}

/** Every word must be somewhere in the entity. Of `/q` syntax, only OR is understood. */
function hasWords(fields: Indexed, query: string): boolean {
  const text = Object.values(fields).join(" ").toLowerCase();
  const plain = query.startsWith("/q") ? query.replace(/^\/q|[\w.]+:|\bAND\b/g, " ") : query;
  return plain
    .split(/\bOR\b|\|/)
    .some((part) => (part.toLowerCase().match(/\w+/g) ?? []).every((word) => text.includes(word)));
}

export function isMatch(
  catalogue: Catalogue,
  urn: string,
  { types, query, orFilters, filters, searchFlags }: Search,
  more: Indexed = {},
): boolean {
  if (types?.length && !types.map(plainType).includes(plainType(typeOf(urn)))) return false;
  const filter = orFilters ?? [{ and: filters }];
  const asksForRemoved = filter.some(({ and }) => and?.some((it) => /^removed\b/.test(it.field)));
  if (catalogue.isRemoved(urn) && !asksForRemoved && !searchFlags?.includeSoftDeleted) return false;
  const fields = { ...indexed(catalogue, urn), ...more };
  return hasWords(fields, query ?? "") && passes(fields, filter);
}

export const search = (catalogue: Catalogue, wanted: Search): string[] =>
  catalogue.urns().filter((urn) => isMatch(catalogue, urn, wanted));

export interface Paging {
  start?: number | null;
  count?: number | null;
  scrollId?: string | null;
}

export interface Slice<Item> {
  items: Item[];
  start: number;
  count: number;
  total: number;
  nextScrollId?: string;
}

/** One page of results. A scroll ID is the position at which the next page starts. */
export function pageOf<Item>(all: Item[], paging?: Paging | null): Slice<Item> {
  const start = Number(paging?.scrollId || paging?.start || 0);
  const end = start + (paging?.count ?? PAGE_SIZE);
  if (Number.isNaN(start)) throw new Rejection(400, "The scroll ID is not one that was given.");
  if (paging?.start && end > WINDOW) throw new Rejection(400, "Result window is too large.");
  const items = all.slice(start, end);
  const nextScrollId = end < all.length && items.length > 0 ? String(end) : undefined;
  return { items, start, count: items.length, total: all.length, nextScrollId };
}
