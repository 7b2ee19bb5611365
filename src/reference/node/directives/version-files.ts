import { escapeHtml } from "../../../components/html";
import { docsRoute } from "../../../facts/versions";
import type { Directive } from "../directive";
import { code, prebuilt } from "../markup";

const FILES = {
  schema: (version: string) => [`schemas/${version}/datahub_ingestion_schema.json`],
  llms: (version: string) =>
    ["llms.txt", "llms-full.txt"].map((it) => `${docsRoute(version)}/${it}`),
};

/** Links to the files that the build publishes for the page's own version. */
export const versionFiles: Directive = ({ view, attribute }) => {
  const names = FILES[attribute("kind", ["schema", "llms"])](view.version);
  const rows = names.map(
    (name) =>
      `<li><a href="${escapeHtml(view.baseUrl + name)}" target="_blank">${code(`/${name}`)}</a></li>`,
  );
  return [prebuilt(`<ul>${rows.join("")}</ul>`)];
};
