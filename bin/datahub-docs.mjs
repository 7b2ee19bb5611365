#!/usr/bin/env node
// build/ beside this file is written when the package is packed: see scripts/pack.ts.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

try {
  if (!existsSync(beside("build/cli.cjs"))) {
    throw new Error(
      'This copy holds no built site. In a checkout, use "npm run build" and "npm run serve".\n' +
        'Otherwise install the tarball from "npm pack", or install from git with scripts allowed.',
    );
  }
  const { run } = await import(pathToFileURL(beside("build/cli.cjs")).href);
  const { version } = JSON.parse(readFileSync(beside("../package.json"), "utf8"));
  await run(process.argv.slice(2), { site: beside("build/site"), version });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
