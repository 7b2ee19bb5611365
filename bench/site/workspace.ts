import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { settingsSchema } from "../../src/config/settings";

/** Outside the project, so that a peer cannot find our packages. Installs in it are kept. */
export const scratch = (...names: string[]): string =>
  path.join(tmpdir(), "datahub-docs-bench", ...names);

/** Blank settings, which override a developer's own. */
export const defaultSettings = Object.fromEntries(
  Object.keys(settingsSchema.shape).map((name) => [name, ""]),
);

const SOURCES =
  "docs docusaurus.config.ts facts learn notes package.json scripts sidebars.ts src static " +
  "tsconfig.json versioned_docs versioned_sidebars versions.json";

/** The project with no cache and no build. The real one is left as it is. */
export function freshCopy(name: string): string {
  const root = scratch(name);
  rmSync(root, { recursive: true, force: true });
  for (const entry of SOURCES.split(" "))
    cpSync(entry, path.join(root, entry), { recursive: true });
  // A folder of links, so that the bundler's cache is the copy's own.
  mkdirSync(path.join(root, "node_modules"));
  for (const entry of readdirSync("node_modules").filter((it) => it !== ".cache")) {
    symlinkSync(path.resolve("node_modules", entry), path.join(root, "node_modules", entry));
  }
  return root;
}

export function run(command: string, args: string[], cwd: string, env = process.env): string {
  const result = spawnSync(command, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (result.status === 0) return result.stdout;
  const output = result.error?.message ?? (result.stdout + result.stderr).slice(-3000);
  throw new Error(`"${command} ${args.join(" ")}" failed in ${cwd}:\n${output}`);
}
