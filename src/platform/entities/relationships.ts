import type { EntitiesFacts, Relationship } from "../facts/entities";

/** A relationship, with the entity and aspect that hold it. */
export interface Edge extends Relationship {
  source: string;
  aspect: string;
}

export function edgesFrom(facts: EntitiesFacts, source: string): Edge[] {
  const entity = facts.entities[source];
  if (!entity?.aspects) throw new Error(`The metadata model has no entity named ${source}.`);
  return [entity.keyAspect, ...entity.aspects].flatMap((aspect) =>
    (facts.aspects[aspect]?.relationships ?? []).map((it) => ({ ...it, source, aspect })),
  );
}

/** The edges that an entity holds, and those that name it as a target. One to itself is in both. */
export function relationshipsOf(
  facts: EntitiesFacts,
  entity: string,
): { outgoing: Edge[]; incoming: Edge[] } {
  return {
    outgoing: edgesFrom(facts, entity),
    incoming: Object.keys(facts.entities)
      .flatMap((source) => edgesFrom(facts, source))
      .filter((edge) => edge.targets?.includes(entity)),
  };
}
