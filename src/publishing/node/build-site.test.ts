import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, expect, test } from "vitest";
import { writeFiles } from "../../components/node/write-files";
import { listFiles } from "./list-files";
import { listen } from "./listen";
import { replaceFolder } from "./replace-folder";
import { createSiteServer } from "./server";

let home: string, build: string;
const site = (text: string): [string, string][] => [
  ["404.html", "Not found"],
  ["index.html", text],
  [`${text}.txt`, text],
];
const OLD = ["/404.html", "/index.html", "/old.txt"];

beforeEach(() => {
  home = mkdtempSync(path.join(tmpdir(), "build-"));
  build = path.join(home, "build");
  writeFiles(build, site("old"));
});
afterEach(() => rmSync(home, { recursive: true }));

const runBuild = (...args: string[]) =>
  promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/build.ts", home, ...args], {
    env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
  });

/** A site whose one plugin runs `code` with the folder being built as `outDir`. */
function siteThat(code: string): void {
  const config = `module.exports = {
    title: "T", url: "http://localhost", baseUrl: "/",
    plugins: [({ outDir }) => ({ name: "fault", async loadContent() {
      require("node:fs").mkdirSync(outDir, { recursive: true });
      require("node:fs").writeFileSync(outDir + "/404.html", "half");
      ${code}
    } })],
  };`;
  writeFiles(home, [["docusaurus.config.js", config]]);
}

test.each([
  ["fails", 'throw new Error("Broken");'],
  // Docusaurus then exits with status 0.
  ["is stopped", "process.kill(process.pid); await new Promise((go) => setTimeout(go, 50_000));"],
])("a build that %s leaves the last one whole", async (_, code) => {
  siteThat(code);
  await expect(runBuild()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("did not finish, so build is unchanged"),
  });
  expect(listFiles(build)).toEqual(OLD);
  expect(readFileSync(path.join(build, "404.html"), "utf8")).toBe("Not found");
  expect(readdirSync(home).filter((name) => name.includes("draft"))).toEqual([]);
});

test("a build does not replace the site or its sources", async () => {
  writeFiles(home, [["docs/page.md", "# Mine"]]);
  execFileSync("git", ["init", "-q"], { cwd: home });
  execFileSync("git", ["add", "docs"], { cwd: home });
  for (const folder of [".", "docs"]) {
    await expect(runBuild(`--out-dir=${folder}`)).rejects.toThrow("which is no build");
  }
});

test("a running server gives the old build until the new one is whole, then its rules", async () => {
  const server = createSiteServer({ directory: build });
  const origin = await listen(server, "127.0.0.1", "0");
  const read = async (page: string) => (await fetch(origin + page)).text();
  const hosting = { baseUrl: "/", redirects: { "/moved": "/" }, aliases: {}, htmlFiles: [] };
  try {
    await replaceFolder(build, async (draft) => {
      writeFiles(draft, [...site("new"), ["hosting.json", JSON.stringify(hosting)]]);
      expect([await read("/"), await read("/moved")]).toEqual(["old", "Not found"]);
    });
    expect([await read("/moved"), await read("/old.txt")]).toEqual(["new", "Not found"]);
  } finally {
    await once(server.close(), "close");
  }
});

test("a link to the folder stays a link, and a killed build's draft is cleared", async () => {
  const endedPid = execFileSync(process.execPath, ["-p", "process.pid"]).toString().trim();
  writeFiles(home, [[`.build.draft-${endedPid}/build/half.txt`, ""]]);
  const link = path.join(home, "link");
  symlinkSync(build, link);
  await replaceFolder(link, async (draft) => writeFiles(draft, site("new")));
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(listFiles(build)).toContain("/new.txt");
  expect(readdirSync(home)).toEqual(["build", "link"]);
});
