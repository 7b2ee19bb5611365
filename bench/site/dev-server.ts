import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { percentile } from "../statistics";
import { withPage } from "./browser";
import { defaultSettings, freshCopy } from "./workspace";

const PORT = 4320;
const EDITS = 5;
/** A writer's pause between two saves. */
const PAUSE_MS = 4000;

const secondsSince = (start: number): number =>
  Number(((performance.now() - start) / 1000).toFixed(1));

async function editOnce(page: Page, root: string): Promise<number> {
  await sleep(PAUSE_MS);
  const [start, text] = [performance.now(), `Edit number ${Date.now()}.`];
  appendFileSync(path.join(root, "docs/quickstart.md"), `\n${text}\n`);
  await page.waitForFunction(`document.body.textContent.includes("${text}")`);
  return secondsSince(start);
}

async function startOnce(page: Page, root: string): Promise<Record<string, number>> {
  const start = performance.now();
  const flags = ["--next-only", "--no-open", "--port", String(PORT)];
  const server = spawn("npm", ["start", "--ignore-scripts", "--", ...flags], {
    cwd: root,
    env: { ...process.env, ...defaultSettings },
    detached: true,
    stdio: "ignore",
  });
  const closed = once(server, "close");
  try {
    const url = `http://localhost:${PORT}/docs/quickstart`;
    while (!(await fetch(url, { headers: { Accept: "text/html" } }).catch(() => false))) {
      if (server.exitCode !== null)
        throw new Error(`The dev server stopped. Run "npm start" in ${root}.`);
      await sleep(200);
    }
    await page.goto(url);
    await page.locator("article h1").waitFor();
    const firstPage = secondsSince(start);
    const edits: number[] = [];
    while (edits.length < EDITS) edits.push(await editOnce(page, root));
    return { "first page, s": firstPage, "an edit, median s": percentile(edits, 0.5) };
  } finally {
    await page.goto("about:blank");
    if (server.exitCode === null) process.kill(-(server.pid ?? 0), "SIGINT");
    await closed;
  }
}

/** `npm start -- --next-only`, without a cache and then with the one that it left. */
export async function benchDevServer(): Promise<void> {
  const root = freshCopy("dev");
  await withPage(async (page) => {
    console.table({ cold: await startOnce(page, root), warm: await startOnce(page, root) });
  });
}
