import { loadFacts } from "../../facts/facts";

/** The values that a recipe's `env` takes. */
export function environmentsOf(version: string, root: string): string[] {
  const fabric = loadFacts(version, "entities", root).types.FabricType;
  return fabric?.kind === "enum" ? fabric.symbols.map(({ name }) => name) : [];
}
