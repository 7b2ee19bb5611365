import type { EntitiesFacts } from "../facts/entities";
import { edgesFrom } from "./relationships";

/** Two different entity types that at least one relationship joins, in either direction. */
export interface Join {
  ends: [string, string];
  isLineage: boolean;
}

export interface EntityGraph {
  joins: Join[];
  /** Types that mostly point to others, those with lineage first. */
  pointing: string[];
  /** Types that are mostly pointed to, the busiest first. */
  pointedTo: string[];
  /** Types that no relationship joins to another. */
  alone: string[];
}

export function entityGraph(facts: EntitiesFacts): EntityGraph {
  const names = Object.keys(facts.entities).sort();
  const arrows = names
    .flatMap((name) => edgesFrom(facts, name))
    .flatMap(({ source, targets = [], lineage }) =>
      targets.map((target) => ({ source, target, lineage })),
    )
    .filter(({ source, target }) => source !== target && names.includes(target));

  const joins = new Map<string, Join>();
  for (const { source, target, lineage } of arrows) {
    const ends = [source, target].sort() as Join["ends"];
    const isLineage = Boolean(lineage || joins.get(ends.join())?.isLineage);
    joins.set(ends.join(), { ends, isLineage });
  }

  const sources = (name: string) =>
    new Set(arrows.filter((it) => it.target === name).map((it) => it.source)).size;
  const targets = (name: string) =>
    new Set(arrows.filter((it) => it.source === name).map((it) => it.target)).size;
  const hasLineage = (name: string) =>
    [...joins.values()].some((join) => join.isLineage && join.ends.includes(name));
  const joined = names.filter((name) => sources(name) + targets(name) > 0);
  const pointing = joined.filter((name) => hasLineage(name) || targets(name) > 2 * sources(name));
  return {
    joins: [...joins.values()],
    pointing: [...pointing.filter(hasLineage), ...pointing.filter((name) => !hasLineage(name))],
    pointedTo: joined
      .filter((name) => !pointing.includes(name))
      .sort((a, b) => sources(b) - sources(a)),
    alone: names.filter((name) => !joined.includes(name)),
  };
}
