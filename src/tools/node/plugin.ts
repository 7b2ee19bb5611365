import path from "node:path";
import type { LoadContext, Plugin } from "@docusaurus/types";
import { allVersions } from "../../facts/versions";
import { toolData } from "./tool-data";

const AS_TEXT = /^\?text$/;

/** Writes the tools' data, and lets a tool import its stylesheet as text. */
export function toolsPlugin({ siteDir }: LoadContext): Plugin {
  return {
    name: "tools",
    getPathsToWatch: () => ["facts", "notes"].map((name) => path.join(siteDir, name, "**/*")),
    async contentLoaded({ actions }) {
      for (const version of allVersions(siteDir)) {
        const files = toolData.flatMap((source) => Object.entries(source(version, siteDir)));
        await Promise.all(
          files.map(([name, data]) =>
            actions.createData(`${version}/${name}.json`, JSON.stringify(data)),
          ),
        );
      }
    },
    configureWebpack(config) {
      for (const rule of config.module?.rules ?? []) {
        if (rule && rule !== "..." && rule.test instanceof RegExp && rule.test.test("any.css"))
          rule.resourceQuery = { not: [AS_TEXT] };
      }
      const asText = {
        resourceQuery: AS_TEXT,
        type: "asset/source",
        loader: "builtin:lightningcss-loader",
        options: { minify: true },
      };
      return { module: { rules: [asText] } };
    },
  };
}
