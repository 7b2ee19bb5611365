import type { Catalogue, Fields } from "./catalogue";

export interface Edge {
  type: string;
  /** The entity whose aspect holds the edge. */
  source: string;
  destination: string;
  aspect: string;
  /** On a lineage edge, where the destination lies as seen from the source. */
  lineage?: string;
}

/** Follows a path of the entity facts, in which `*` stands for every item. */
export function valuesAt(value: unknown, path = ""): unknown[] {
  let values = [value];
  for (const step of path.split("/").filter(Boolean)) {
    values = values.flatMap((it): unknown =>
      step === "*" ? Object.values(it ?? {}) : [(it as Fields | null)?.[step]],
    );
  }
  return values.flat().filter((it) => it !== undefined && it !== null);
}

function columnEdges(value: Fields, aspect: string): Edge[] {
  return valuesAt(value, "fineGrainedLineages/*").flatMap((item) =>
    valuesAt(item, "downstreams/*").flatMap((source) =>
      valuesAt(item, "upstreams/*").map((destination) => ({
        type: "DownstreamOf",
        source: String(source),
        destination: String(destination),
        aspect,
        lineage: "upstream",
      })),
    ),
  );
}

/** Every relationship that the metadata model finds in the catalogue. */
export function edgesOf(catalogue: Catalogue): Edge[] {
  const edges = catalogue.urns().flatMap((source) =>
    [...catalogue.aspectsOf(source)].flatMap(([aspect, value]) => [
      ...columnEdges(value, aspect),
      ...(catalogue.facts.aspects[aspect]?.relationships ?? [])
        .filter(({ path }) => !path.startsWith("fineGrainedLineages"))
        .flatMap(({ name: type, lineage, path }) =>
          valuesAt(value, path).map((it) => ({
            type,
            source,
            destination: `${it}`,
            aspect,
            lineage,
          })),
        ),
    ]),
  );
  return [
    ...new Map(edges.map((it) => [`${it.type} ${it.source} ${it.destination}`, it])).values(),
  ];
}

/** The entities at the other end of an entity's edges. No `types` means any. */
export function related(
  catalogue: Catalogue,
  urn: string,
  direction: string,
  types?: string[] | null,
): { type: string; urn: string }[] {
  return edgesOf(catalogue)
    .filter(({ type }) => !types?.length || types.includes(type))
    .flatMap(({ type, source, destination }) => {
      const [near, far] = direction === "INCOMING" ? [destination, source] : [source, destination];
      return near === urn ? [{ type, urn: far }] : [];
    });
}

/** Every entity that lies in this direction, with the shortest path from `start` to it. */
export function lineageOf(
  catalogue: Catalogue,
  start: string,
  direction: string,
): [urn: string, path: string[]][] {
  const steps = edgesOf(catalogue).flatMap(({ lineage, source, destination }) => {
    if (!lineage) return [];
    const isForward = lineage === direction.toLowerCase();
    return [isForward ? { from: source, to: destination } : { from: destination, to: source }];
  });
  const paths = new Map([[start, [start]]]);
  // A Map's iterator also visits what is added on the way.
  for (const [urn, path] of paths) {
    for (const { from, to } of steps)
      if (from === urn && !paths.has(to)) paths.set(to, [...path, to]);
  }
  return [...paths].slice(1);
}

/** `value` without the fields and list items that point to `urn`. */
function without(value: unknown, urn: string): unknown {
  const pointsTo = (it: unknown): boolean =>
    it === urn || (it instanceof Object && !Array.isArray(it) && Object.values(it).includes(urn));
  if (Array.isArray(value))
    return value.filter((it) => !pointsTo(it)).map((it) => without(it, urn));
  if (!(value instanceof Object)) return value;
  const kept = Object.entries(value).filter(([, it]) => it !== urn);
  return Object.fromEntries(kept.map(([key, it]) => [key, without(it, urn)]));
}

export const referencesTo = (catalogue: Catalogue, urn: string): Edge[] =>
  edgesOf(catalogue).filter(({ destination }) => destination === urn);

/** After DataHub's DeleteEntityService: an aspect that loses a required field goes too. */
export function removeReferences(catalogue: Catalogue, urn: string): void {
  for (const { source, aspect } of referencesTo(catalogue, urn)) {
    const value = catalogue.read(source, aspect);
    const record = catalogue.facts.types[catalogue.facts.aspects[aspect]?.record ?? ""];
    if (!value || record?.kind !== "record") continue;
    if (record.fields.some(({ name, optional }) => !optional && value[name] === urn))
      catalogue.remove(source, aspect);
    else catalogue.write(source, aspect, without(value, urn) as Fields);
  }
}
