import type { SdkFacts } from "../facts/sdk";

/** Without `modules`, none counts as documented. */
export type ImportIndex = Pick<SdkFacts, "imports"> & Partial<Pick<SdkFacts, "modules">>;

function split(names: string | undefined): string[] {
  return names?.split(" ") ?? [];
}

function includes(names: string | undefined, name: string): boolean {
  return split(names).includes(name);
}

export function hasModule(facts: ImportIndex, module: string): boolean {
  return Object.hasOwn(facts.imports, module);
}

/** Whether `from MODULE import NAME` works, given the extras that the module needs. */
export function canImport(facts: ImportIndex, module: string, name: string): boolean {
  if (!hasModule(facts, module)) return false;
  const { own, imported } = facts.imports[module] ?? {};
  return includes(own, name) || includes(imported, name) || hasModule(facts, `${module}.${name}`);
}

/** Everything that `from MODULE import …` can name, submodules included. */
export function importableNames(facts: ImportIndex, module: string): string[] {
  if (!hasModule(facts, module)) return [];
  const { own, imported } = facts.imports[module] ?? {};
  const submodules = Object.keys(facts.imports)
    .filter((name) => name.startsWith(`${module}.`))
    .map((name) => name.slice(module.length + 1))
    .filter((name) => !name.includes("."));
  return [...new Set([...split(own), ...split(imported), ...submodules])].sort();
}

/** The public modules to import a name from, documented ones first, then the shortest. */
export function modulesOffering(facts: ImportIndex, name: string): string[] {
  const rank = (module: string): number => (Object.hasOwn(facts.modules ?? {}, module) ? 0 : 1);
  return Object.entries(facts.imports)
    .filter(([module, { own }]) => !module.includes("._") && includes(own, name))
    .map(([module]) => module)
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length);
}
