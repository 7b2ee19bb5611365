import path from "node:path";
import type { LoadContext, Plugin } from "@docusaurus/types";
import { addDevFiles } from "../components/node/dev-files";

/** Modules that run on every page. */
export function browserPlugin({ siteDir, baseUrl }: LoadContext): Plugin {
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
    // Docusaurus reads `devServer`, but its types leave it out.
    configureWebpack: (): object => ({ devServer: { setupMiddlewares: addDevFiles(baseUrl) } }),
  };
}
