// Reads the main build from disk.
import { existsSync, readFileSync } from "node:fs";
import { globSync } from "tinyglobby";

/** The HTML that the build has for an address, if any. */
export function builtPage(route: string): string | undefined {
  const file = `build${route}/index.html`;
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

/** Where a forwarding page leads. */
export const forwardOf = (html = ""): string | undefined =>
  /http-equiv="refresh" content="0; url=([^"]+)"/.exec(html)?.[1];

/** Every address with a page or a forwarding page, but for the `/docs/next/` spellings. */
export const builtRoutes = (): string[] =>
  globSync("**/index.html", { cwd: "build", ignore: ["docs/next/**"] })
    .map((file) => `/${file.replace(/\/?index\.html$/, "")}`)
    .sort();

export const builtPages = (): [route: string, html: string][] =>
  builtRoutes()
    .map((route): [string, string] => [route, builtPage(route) ?? ""])
    .filter(([, html]) => !forwardOf(html));

/** The value of an attribute in the first tag that has `marker`. The minifier drops needless quotes. */
export function attributeOf(html: string, marker: string, name: string): string | undefined {
  const tag = new RegExp(
    `<\\w+ [^<>]*${marker}[ "][^>]*? ?${name}=(?:"([^"]*)"|'([^']*)'|([^ >]+))`,
  );
  return tag.exec(html)?.slice(1).find(Boolean);
}
