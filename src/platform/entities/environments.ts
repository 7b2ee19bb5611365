import type { EntitiesFacts } from "../facts/entities";

/** The values that a recipe's `env` takes. */
export function environmentsOf({ types }: EntitiesFacts): string[] {
  const fabric = types.FabricType;
  return fabric?.kind === "enum" ? fabric.symbols.map(({ name }) => name) : [];
}
