// Runs every benchmark, or those named: `npm run bench -- search`.
import { existsSync } from "node:fs";
import { benchCheck } from "../bench/check";
import { benchRecipe } from "../bench/recipe";
import { benchSearch } from "../bench/search";
import { benchSite } from "../bench/site/compare";
import { benchDevServer } from "../bench/site/dev-server";
import { benchScale } from "../bench/site/scale";
import { step } from "./support/run";

const benchmarks: Record<string, () => void | Promise<void>> = {
  check: benchCheck,
  recipe: benchRecipe,
  search: benchSearch,
  site: benchSite,
  dev: benchDevServer,
  scale: benchScale,
};

/** What a benchmark needs of the build. */
const builtFiles: Record<string, string> = {
  recipe: "build/tools/recipe/index.html",
  search: "build/search-index",
};

async function run(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknown) {
    console.error(`"${unknown}" is no benchmark. Use ${Object.keys(benchmarks).join(" or ")}.`);
    process.exit(2);
  }
  if (names.some((name) => builtFiles[name] && !existsSync(builtFiles[name])))
    step("Build", "tsx", ["scripts/build.ts"]);
  for (const name of names) {
    console.log(`\n== ${name}`);
    await benchmarks[name]?.();
  }
}

void run(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks));
