import { Refusal } from "./refusal";

type Fields = Record<string, unknown>;

interface Operation {
  op: string;
  path: string;
  value?: unknown;
}

export type Patch =
  Operation[] | { patch: Operation[]; arrayPrimaryKeys?: Record<string, string[]> };

const SYSTEM_STAMP = { time: 0, actor: "urn:li:corpuser:__datahub_system" };
const NESTED_KEY = "␟";

/** DataHub's patch paths address the items of a list by these fields, and not by position. */
const LIST_KEYS: Record<string, string[]> = {
  assets: ["destinationUrn"],
  allowedValues: ["value"],
  dashboards: ["destinationUrn"],
  editableSchemaFieldInfo: ["fieldPath"],
  elements: ["url"],
  owners: ["owner", "type", "typeUrn", `attribution${NESTED_KEY}source`],
  prompts: ["id"],
  properties: ["propertyUrn", `attribution${NESTED_KEY}source`],
  tags: ["tag"],
  terms: ["urn"],
  upstreams: ["dataset"],
};
/** In these lists, an item is a URN, and is its own key. */
const URN_LISTS =
  /^(charts|datasets|entityTypes|groups|inputs|siblings|users|(in|out)putDatasetFields)$/;

/** Up to 1.3.0, DataHub patches only these aspects, and restores no keys. */
export const LAST_TEMPLATE_ONLY_RELEASE = "1.3.0";
export const TEMPLATES = [
  "chartInfo",
  "dashboardInfo",
  "dataFlowInfo",
  "dataJobInfo",
  "dataJobInputOutput",
  "dataProductProperties",
  "datasetProperties",
  "editableSchemaMetadata",
  "formInfo",
  "globalTags",
  "glossaryTerms",
  "ownership",
  "propertyDefinition",
  "siblings",
  "structuredProperties",
  "upstreamLineage",
  "versionProperties",
];

const keyOf = (item: unknown, key: string): unknown =>
  key.split(NESTED_KEY).reduce((value, step) => (value as Fields | undefined)?.[step], item) ?? "";

/** The path alone describes the edge: operation, downstream column, query, upstream column. */
function patchColumnLineage(aspect: Fields, steps: string[], { op, value }: Operation): void {
  const [transformOperation, downstream, query, upstream] = steps;
  const edge = {
    transformOperation,
    upstreamType: "FIELD_SET",
    upstreams: [upstream],
    downstreamType: "FIELD",
    downstreams: [downstream],
    ...(query !== "NONE" && { query }),
  };
  const others = ((aspect.fineGrainedLineages ?? []) as (typeof edge)[]).filter(
    (it) => `${it.upstreams} ${it.downstreams}` !== `${upstream} ${downstream}`,
  );
  aspect.fineGrainedLineages = op === "add" ? [...others, { ...edge, ...(value ?? {}) }] : others;
}

interface Rules {
  listKeys: Record<string, string[]>;
  /** Whether an item that a path creates on its way gets its key from that path. */
  restoresKeys: boolean;
}

function apply(
  target: Fields,
  [field = "", ...rest]: string[],
  operation: Operation,
  rules: Rules,
): void {
  const isAdd = operation.op === "add";
  if (rest.length === 0) {
    if (isAdd) target[field] = operation.value;
    else Reflect.deleteProperty(target, field);
    return;
  }
  if (field === "fineGrainedLineages") return patchColumnLineage(target, rest, operation);
  if (URN_LISTS.test(field)) {
    const others = ((target[field] ?? []) as string[]).filter((it) => it !== rest[0]);
    target[field] = isAdd ? [...others, rest[0]] : others;
    return;
  }
  const keys = rules.listKeys[field] ?? (field.endsWith("Edges") ? ["destinationUrn"] : undefined);
  if (!keys) {
    if (Array.isArray(target[field]) || rest[0]?.startsWith("urn:"))
      throw new Refusal(
        `The stand-in cannot patch "${field}". Add it to verify/stand-in/patch.ts.`,
      );
    if (field === "glossaryTerms") target[field] ??= { auditStamp: SYSTEM_STAMP };
    return apply((target[field] ??= {}) as Fields, rest, operation, rules);
  }

  const items = (target[field] ??= []) as Fields[];
  const given = keys.slice(0, rest.length);
  const matches = (item: Fields): boolean =>
    given.every((key, index) => rest[index] === "*" || keyOf(item, key) === rest[index]);
  if (rest.length <= keys.length) {
    target[field] = [...items.filter((it) => !matches(it)), ...(isAdd ? [operation.value] : [])];
    return;
  }
  if (isAdd && !items.some(matches)) {
    if (!rules.restoresKeys)
      throw new Refusal(`This release cannot patch inside "${rest[0]}", which ${field} lacks.`);
    items.push(Object.fromEntries(keys.map((key, index) => [key, rest[index]])));
  }
  for (const item of items.filter(matches)) apply(item, rest.slice(keys.length), operation, rules);
}

export function applyPatch(aspect: Fields, patch: Patch, restoresKeys: boolean): Fields {
  const { patch: operations, arrayPrimaryKeys = {} } = Array.isArray(patch) ? { patch } : patch;
  const result = structuredClone(aspect);
  for (const operation of operations) {
    if (!["add", "remove"].includes(operation.op))
      throw new Refusal(`A patch can add or remove, but not "${operation.op}".`);
    const steps = operation.path
      .split("/")
      .slice(1)
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    apply(result, steps, operation, {
      listKeys: { ...LIST_KEYS, ...arrayPrimaryKeys },
      restoresKeys,
    });
  }
  return result;
}
