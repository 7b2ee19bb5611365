import path from "node:path";
import { percentile } from "../statistics";
import { firstTap, scriptKilobytes } from "./browser";
import { installLighthouse, lighthouse } from "./lighthouse";
import { plainPages, starlight, stockDocusaurus } from "./peers";
import { withServer } from "./serve";
import { timedBuild } from "./timed-build";
import { freshCopy } from "./workspace";

const RUNS = 5;
const PAGES = {
  home: "/",
  quickstart: "/docs/quickstart",
  Snowflake: "/docs/generated/ingestion/sources/snowflake",
};
/** These have a target for our site alone. */
const LARGE_PAGES = {
  "GraphQL objects": "/docs/graphql/objects",
  "environment variables": "/docs/deploy/environment-vars",
};

type Figures = Record<string, number>;
type Taps = Record<string, [button: string, result: string]>;

const MENU: Taps = { "menu, ms": [".navbar__toggle", ".navbar-sidebar--show .menu__link"] };
/** Stock Docusaurus has no search without a hosted service, so ours is held against its menu. */
const TAPS: Record<string, Taps> = {
  ours: { ...MENU, "search, ms": [".DocSearch-Button", ".DocSearch-Input"] },
  stock: MENU,
};

async function medians(measure: () => Promise<Figures>): Promise<Figures> {
  const runs: Figures[] = [];
  while (runs.length < RUNS) runs.push(await measure());
  const median = (name: string): number =>
    percentile(
      runs.map((figures) => figures[name] ?? NaN),
      0.5,
    );
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, median(name)]));
}

export async function measurePages(name: string, origin: string): Promise<void> {
  const rows: Record<string, Figures> = {};
  for (const [page, route] of Object.entries({ ...PAGES, ...(name === "ours" && LARGE_PAGES) })) {
    const script = await scriptKilobytes(origin + route);
    rows[page] = { "script, KB": script, ...(await medians(() => lighthouse(origin + route))) };
  }
  for (const [figure, [button, result]] of Object.entries(TAPS[name] ?? {})) {
    const tap = async () => ({
      [figure]: await firstTap(origin + PAGES.quickstart, button, result),
    });
    rows.quickstart = { ...rows.quickstart, ...(await medians(tap)) };
  }
  console.table(rows);
}

async function measureSite(name: string, root: string, output: string, env = {}): Promise<void> {
  const { seconds, gigabytes } = await timedBuild(root, env);
  console.log(`${name}: a cold build takes ${seconds} s and ${gigabytes} GB`);
  await withServer(path.join(root, output), (origin) => measurePages(name, origin));
}

/** Our site, stock Docusaurus and Starlight, on the same pages. */
export async function benchSite(): Promise<void> {
  installLighthouse();
  const ours = freshCopy("ours");
  await measureSite("ours", ours, "build");
  const pages = plainPages(path.join(ours, "build"));
  console.log(`The peers get ${pages.length} pages.`);
  for (const [name, create] of Object.entries({ stock: stockDocusaurus, Starlight: starlight })) {
    const { root, output, env } = create(pages);
    await measureSite(name, root, output, env);
  }
}
