// What is made from the pages beside the bundle. It runs on a thread of its own.
import { markdownCopy, type CopyPlace } from "../copies/node/markdown-copy";
import { remarkReference } from "../reference/node/remark-reference";
import { indexPages } from "../search/node/index-pages";
import type { Source } from "../search/node/sources";
import { remarkTerms } from "../terms/node/remark-terms";
import { archivedVersions } from "./versions";

export type PageWork = { baseUrl: string } & (
  { index: { version: string; pages: Source[] } } | { copies: CopyPlace[] }
);

export default function doPageWork({ baseUrl, ...work }: PageWork): unknown {
  if ("index" in work) {
    // With no baseline, what Next has removed is not found in Next.
    const expand = [remarkReference({ baseUrl }), remarkTerms()];
    return indexPages(work.index.version, work.index.pages, expand);
  }
  const reference = remarkReference({ baseUrl, baselineVersion: archivedVersions[0] });
  const expand = [reference, remarkTerms({ marksUses: false })];
  return work.copies.map((place) => markdownCopy(place, expand));
}
