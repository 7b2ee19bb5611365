import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { writeFiles } from "../../src/components/node/write-files";
import { allVersions, docsFolder } from "../../src/facts/versions";
import { scriptKilobytes } from "./browser";
import { withServer } from "./serve";
import { timedBuild } from "./timed-build";
import { freshCopy } from "./workspace";

const TIMES = 10;

/** Each copy joins the sidebar group of its original, under a title of its own. */
function multiplyDocs(root: string): void {
  for (const folder of allVersions().map((version) => path.join(root, docsFolder(version)))) {
    const pages = globSync("**/*.md", { cwd: folder }).map((name) => ({
      name,
      text: readFileSync(path.join(folder, name), "utf8").replace(/^integration_.*\n/gm, ""),
    }));
    for (let copy = 2; copy <= TIMES; copy++) {
      const own = (text: string) =>
        text.replace(/^(title|description|sidebar_label): (["']?)/gm, `$1: $2Copy ${copy} of `);
      writeFiles(
        path.join(folder, `copy-${copy}`),
        pages.map(({ name, text }) => [name, own(text)]),
      );
    }
  }
}

async function measure(root: string): Promise<Record<string, number>> {
  const pages = globSync("{docs,versioned_docs}/**/*.md", { cwd: root }).length;
  const cost = await timedBuild(root);
  return withServer(path.join(root, "build"), async (origin) => ({
    pages,
    ...cost,
    "quickstart's script, KB": await scriptKilobytes(`${origin}/docs/quickstart`),
    "Snowflake's, KB": await scriptKilobytes(
      `${origin}/docs/generated/ingestion/sources/snowflake`,
    ),
  }));
}

/** A cold build and a page's script, for the site and for ten times its docs. */
export async function benchScale(): Promise<void> {
  const today = await measure(freshCopy("scale"));
  const root = freshCopy("scale");
  multiplyDocs(root);
  console.table({ today, [`${TIMES} times`]: await measure(root) });
}
