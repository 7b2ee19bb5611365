import type { Config, LoadContext } from "@docusaurus/types";
import { checksPlugin } from "../checks/node/plugin";
import { copiesPlugin } from "../copies/node/plugin";
import { integrationsPlugin } from "../integrations/node/plugin";
import { pageTemplate } from "../lazy-routes/node/page-template";
import { lazyRoutesPlugin } from "../lazy-routes/node/plugin";
import { settleAnchorTag } from "../markdown/node/settle-anchor";
import { cleanUrlTag } from "../navigation/node/clean-url";
import { nextAlias } from "../navigation/redirects";
import { thenPublish } from "../publishing/node/plugin";
import { socialTags } from "../publishing/node/social-card";
import { schemasPlugin } from "../schemas/node/plugin";
import { thirdPartiesPlugin } from "../third-parties/node/plugin";
import { toolsPlugin } from "../tools/node/plugin";
import { inBackground } from "./background";
import { browserPlugin } from "./browser-plugin";
import { bundlerPlugin } from "./bundler-plugin";
import { contentPreset, imagePlugin } from "./content";
import { factsDependencyPlugin } from "./facts-dependency-plugin";
import { afterFirstPage, firstPagePlugin } from "./first-page";
import { footer } from "./footer";
import { parseFrontMatter } from "./front-matter";
import { announcementBar, createNavbar } from "./navbar";
import { createRedirects, redirectsPlugin } from "./redirects";
import { createSearchPlugin } from "./search";
import type { Settings } from "./settings";
import { thirdParties } from "./third-parties";
import { archivedVersions } from "./versions";

const checks = () => checksPlugin(() => afterFirstPage(() => inBackground({ kind: "check" })));
const copies = (context: LoadContext) =>
  copiesPlugin(context, (places) =>
    inBackground({ kind: "copy", baseUrl: context.baseUrl, places }),
  );
const tools = (context: LoadContext) =>
  toolsPlugin(context, () =>
    afterFirstPage(() => inBackground({ kind: "tools", root: context.siteDir })),
  );

export function createSiteConfig(settings: Settings, locales = ["en"]): Config {
  const archived = settings.SITE_NEXT_ONLY ? [] : archivedVersions;
  const redirects = createRedirects(archived);
  return {
    title: "DataHub",
    tagline: "The #1 open source metadata platform",
    url: settings.SITE_URL,
    baseUrl: settings.SITE_BASE_URL,
    favicon: "img/mark.svg",
    organizationName: "datahub-docs",
    projectName: "datahub-docs",
    i18n: { defaultLocale: "en", locales },
    future: { v4: true, faster: true },
    // A namespace is a hash of the site's address; readers would lose their choices when it moves.
    storage: { type: "localStorage", namespace: false },
    onBrokenLinks: "throw",
    onBrokenAnchors: "throw",
    onDuplicateRoutes: "warn",
    markdown: {
      format: "detect",
      emoji: false,
      parseFrontMatter,
      hooks: { onBrokenMarkdownLinks: "throw", onBrokenMarkdownImages: "throw" },
    },
    headTags: [cleanUrlTag, settleAnchorTag],
    ssrTemplate: pageTemplate,
    customFields: { redirects },
    presets: [contentPreset(settings, archived)],
    plugins: [
      imagePlugin,
      browserPlugin,
      lazyRoutesPlugin,
      bundlerPlugin,
      firstPagePlugin,
      factsDependencyPlugin,
      checks,
      integrationsPlugin,
      tools,
      thenPublish(createSearchPlugin(settings), {
        frameAncestors: settings.SITE_FRAME_ANCESTORS,
        redirects,
        aliases: { [nextAlias("/docs")]: "/docs" },
      }),
      copies,
      schemasPlugin,
      redirectsPlugin(redirects),
      () => thirdPartiesPlugin(thirdParties(settings)),
    ],
    themeConfig: {
      ...socialTags,
      announcementBar,
      navbar: createNavbar(locales),
      footer,
      colorMode: { defaultMode: "light", disableSwitch: true, respectPrefersColorScheme: false },
      docs: { sidebar: { hideable: false, autoCollapseCategories: false } },
      tableOfContents: { minHeadingLevel: 2, maxHeadingLevel: 3 },
    },
  };
}
