import type { EntitiesFacts } from "../../src/platform/facts/entities";

/** Core's model, with the entities and aspects that only Cloud's package has. */
export function withCloudAdditions(core: EntitiesFacts, cloud: EntitiesFacts): EntitiesFacts {
  const entities = { ...cloud.entities, ...core.entities };
  for (const [type, entity] of Object.entries(entities)) {
    const aspects = new Set([...entity.aspects, ...(cloud.entities[type]?.aspects ?? [])]);
    entities[type] = { ...entity, aspects: [...aspects] };
  }
  const aspects = { ...cloud.aspects, ...core.aspects };
  for (const [name, aspect] of Object.entries(core.aspects)) {
    const known = new Set(aspect.search?.map((it) => it.name));
    const added = cloud.aspects[name]?.search?.filter((it) => !known.has(it.name)) ?? [];
    aspects[name] = { ...aspect, search: [...(aspect.search ?? []), ...added] };
  }
  return { ...core, entities, aspects, types: { ...cloud.types, ...core.types } };
}
