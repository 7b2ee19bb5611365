// What is made from the pages beside the bundle. One thread does it all, and so parses a page once.
import { checkSite } from "../checks/node/check-site";
import { type CopyPlace, markdownCopy } from "../copies/node/markdown-copy";
import { remarkReference } from "../reference/node/remark-reference";
import { indexPages } from "../search/node/index-pages";
import type { Source } from "../search/node/sources";
import { remarkTerms } from "../terms/node/remark-terms";
import { toolFiles } from "../tools/node/tool-data";
import { archivedVersions } from "./versions";

export type PageWork =
  | { kind: "check" }
  | { kind: "tools"; root: string }
  | { kind: "index"; baseUrl: string; version: string; pages: Source[] }
  | { kind: "copy"; baseUrl: string; places: CopyPlace[] };

export function doPageWork(work: PageWork): unknown {
  if (work.kind === "check") return checkSite();
  if (work.kind === "tools") return toolFiles(work.root);
  const { baseUrl } = work;
  if (work.kind === "index") {
    // With no baseline, what Next has removed is not found in Next.
    return indexPages(work.version, work.pages, [remarkReference({ baseUrl }), remarkTerms()]);
  }
  const reference = remarkReference({ baseUrl, baselineVersion: archivedVersions[0] });
  const expand = [reference, remarkTerms({ marksUses: false })];
  return work.places.map((place) => markdownCopy(place, expand));
}
