import type { Options } from "@docusaurus/preset-classic";
import type { PluginConfig } from "@docusaurus/types";
import { remarkMarks } from "../checks/node/remark-marks";
import { markdownPlugins } from "../markdown/node/plugins";
import { rehypeStaticHtml } from "../markdown/node/static-html";
import { generateSidebar } from "../navigation/node/sidebar";
import { topLevelPages } from "../platform/pages";
import { type ReferenceOptions, remarkReference } from "../reference/node/remark-reference";
import { remarkServerAddress } from "../server-address/node/remark-server-address";
import { remarkTerms } from "../terms/node/remark-terms";
import type { Settings } from "./settings";
import { graphqlEditorLink } from "../tools/node/graphql-links";
import { remarkToolLinks } from "../tools/node/remark-tool-links";
import { archivedVersions } from "./versions";

export const imagePlugin: PluginConfig = [
  "@docusaurus/plugin-ideal-image",
  { quality: 100, sizes: [320, 640, 1280, 1440, 1600] },
];

export function contentPreset(settings: Settings, archived: string[]): ["classic", Options] {
  const { SITE_BASE_URL: baseUrl, SITE_REPOSITORY_URL: repository } = settings;
  const plugins = [
    remarkMarks,
    remarkToolLinks(baseUrl),
    remarkTerms,
    remarkServerAddress,
    ...markdownPlugins,
  ];
  const markdown = {
    editUrl: repository && `${repository}/edit/${settings.SITE_REPOSITORY_BRANCH}/`,
    beforeDefaultRemarkPlugins: plugins,
    rehypePlugins: [[rehypeStaticHtml, { baseUrl }]],
  } satisfies Options["pages"];
  const reference: ReferenceOptions = {
    baseUrl,
    baselineVersion: archivedVersions[0],
    exampleLink: (version, example) => graphqlEditorLink(baseUrl, version, { example }),
  };
  const archivedOptions = { banner: "unmaintained", badge: false };
  return [
    "classic",
    {
      docs: {
        ...markdown,
        // The reference comes first, so that its headings and code are treated like a writer's.
        beforeDefaultRemarkPlugins: [[remarkReference, reference], ...plugins],
        sidebarPath: "./sidebars.ts",
        sidebarItemsGenerator: generateSidebar,
        numberPrefixParser: false,
        lastVersion: "current",
        onlyIncludeVersions: ["current", ...archived],
        versions: {
          current: { label: "Next", banner: "none", badge: false },
          ...Object.fromEntries(archived.map((version) => [version, archivedOptions])),
        },
      },
      blog: {
        ...markdown,
        path: "learn",
        routeBasePath: "learn",
        blogTitle: topLevelPages.learn.title,
        blogDescription: topLevelPages.learn.description,
        postsPerPage: "ALL",
        blogSidebarCount: 0,
        onInlineTags: "throw",
        onUntruncatedBlogPosts: "ignore",
        feedOptions: {
          type: "all",
          title: "DataHub Learn",
          description: topLevelPages.learn.description,
        },
      },
      pages: markdown,
      sitemap: { ignorePatterns: [`${baseUrl}search`] },
      theme: { customCss: "./src/css/index.css" },
    },
  ];
}
