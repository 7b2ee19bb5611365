import type { LoadContext, Plugin } from "@docusaurus/types";
import { serveInDev } from "../../components/node/dev-files";
import { writeFiles } from "../../components/node/write-files";
import { loadFacts, loadManifest } from "../../facts/facts";
import { loadNotes, noteText } from "../../facts/notes";
import { allVersions, NEXT } from "../../facts/versions";
import { recipeSchema, type Schema } from "./json-schema";

const FILE = "datahub_ingestion_schema.json";

export function schemaOf(version: string): Schema {
  const notes = loadNotes("connectors");
  const describe = (ids: string[]) => ids.map((id) => noteText(notes, id, version)).find(Boolean);
  return {
    title: `DataHub recipe, for acryl-datahub ${loadManifest(version).package.used}`,
    ...recipeSchema(loadFacts(version, "connectors"), describe),
  };
}

/** Publishes each version's recipe schema. The one without a version is Next's. */
export function schemasPlugin({ baseUrl, siteConfig }: LoadContext): Plugin {
  const versionAt = new Map([
    [`schemas/${FILE}`, NEXT],
    ...allVersions().map((version): [string, string] => [`schemas/${version}/${FILE}`, version]),
  ]);
  const textAt = (name: string, version: string): string =>
    JSON.stringify({ $id: siteConfig.url + baseUrl + name, ...schemaOf(version) });

  serveInDev("schemas", (name) => {
    const version = versionAt.get(name);
    return version && textAt(name, version);
  });
  return {
    name: "schemas",
    postBuild({ outDir }) {
      writeFiles(
        outDir,
        [...versionAt].map(([name, version]) => [name, textAt(name, version)]),
      );
    },
  };
}
