import path from "node:path";
import type { LoadContext, Plugin } from "@docusaurus/types";
import { addDevFiles } from "../components/node/dev-files";

/** Modules that run on every page, in place of two that the classic theme brings. */
export function browserPlugin({ siteDir, baseUrl }: LoadContext): Plugin {
  const classicTheme = path.dirname(require.resolve("@docusaurus/theme-classic"));
  const unused = [
    // Code is highlighted at build time, so Prism stays out of the bundle.
    "prism-include-languages",
    "nprogress",
  ];
  return {
    name: "browser-modules",
    getClientModules: () =>
      [
        "loading/progress-bar",
        "loading/first-load",
        "markdown/copy-code",
        "markdown/tabs",
        "markdown/reveal-anchor",
        "navigation/reveal-current-page",
        "reference/filter-box",
        "server-address/apply",
        "terms/tooltip",
      ].map((module) => path.join(siteDir, "src", module)),
    configureWebpack: () => ({
      ...{ devServer: { setupMiddlewares: addDevFiles(baseUrl) } },
      resolve: {
        alias: Object.fromEntries(unused.map((name) => [path.join(classicTheme, name), false])),
      },
    }),
  };
}
