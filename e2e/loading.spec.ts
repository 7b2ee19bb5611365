import { createServer } from "node:http";
import { once } from "node:events";
import sirv from "sirv";
import { origin, sites } from "./support/sites";
import {
  expect,
  footerLink,
  hold,
  hydrated,
  open,
  PAGE_SCRIPTS,
  test,
  title,
} from "./support/test";

/** Stops the page's timers, so that a delay is checked exactly and never raced. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test("a slow first load shows nothing for 200 ms, then a centred spinner with a 3 s cycle", async ({
  page,
}) => {
  await stopClock(page);
  const release = await hold(page, PAGE_SCRIPTS);
  await page.goto("/docs/quickstart", { waitUntil: "domcontentloaded" });
  await expect.poll(() => page.evaluate(() => Boolean(window.docusaurus))).toBe(true);
  await page.clock.runFor(199);
  await expect(page.locator(".first-load")).toHaveCount(0);
  await page.clock.runFor(1);

  const spinner = page.getByRole("status", { name: "Loading" });
  await expect(spinner).toHaveCSS("animation-duration", "3s");
  const box = (await spinner.boundingBox())!;
  expect(box.x + box.width / 2).toBeCloseTo(720, 0);
  await expect(title(page)).toBeVisible();

  release();
  await page.clock.resume();
  await hydrated(page);
  await expect(spinner).toHaveCount(0);
});

test("a lost script shows a red box beside the readable text, and Retry works", async ({
  page,
}) => {
  await page.route(PAGE_SCRIPTS, (route) => route.abort());
  await page.goto("/docs/quickstart");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText(/Loading chunk .* failed/);
  await expect(alert).toHaveCSS("background-color", "rgb(179, 38, 30)");
  expect(await alert.boundingBox()).toMatchObject({ x: 360, width: 720 });
  await expect(page.getByRole("article")).toContainText("datahub docker quickstart");

  await page.unroute(PAGE_SCRIPTS);
  await alert.getByRole("button", { name: "Retry" }).click();
  await hydrated(page);
  await expect(alert).toHaveCount(0);
});

test("Retry while offline keeps the text", async ({ page, context }) => {
  await page.route(PAGE_SCRIPTS, (route) => route.abort());
  await page.goto("/docs/quickstart");
  await expect(page.getByRole("alert")).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(page.getByRole("alert")).toContainText("Failed to fetch");
  await expect(page.getByRole("article")).toContainText("datahub docker quickstart");
});

test("a slow navigation keeps the old page, with a progress bar after 200 ms", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "/learn");
  await page.clock.pauseAt(600_000);
  const release = await hold(page, PAGE_SCRIPTS);
  await footerLink(page, "Quickstart").dispatchEvent("click");
  await page.clock.runFor(199);
  await expect(page.locator("#nprogress")).toHaveCount(0);
  await page.clock.runFor(1);
  await page.clock.resume();
  await expect(page.getByRole("progressbar")).toBeAttached();
  await expect(page.locator(".spinner")).toHaveCount(0);
  await expect(title(page)).toHaveText("Learn");

  release();
  await expect(title(page)).toContainText(/quickstart/i);
  await expect(page.locator("#nprogress")).toHaveCount(0);
});

test("a failed preload warns and reloads once, with no loop", async ({ page }) => {
  await open(page, "/learn");
  const documents: string[] = [];
  const warnings: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() && documents.push(request.url()));
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.route(PAGE_SCRIPTS, (route) => route.abort());

  await footerLink(page, "Quickstart").click();
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();
  await page.waitForLoadState("networkidle");
  await expect(title(page)).toContainText(/quickstart/i);
  expect(documents).toEqual([`${origin(sites.main)}/docs/quickstart`]);
  expect(warnings.join()).toContain("ChunkLoadError");
});

test("the client-rendered flag turns true after the first render", async ({ page }) => {
  const release = await hold(page, PAGE_SCRIPTS);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator("html")).toHaveAttribute("data-has-hydrated", "false");
  release();
  await hydrated(page);
});

for (const part of ["content", "layout"]) {
  test(`a crash in the ${part} shows its cause chain, and Try again recovers`, async ({ page }) => {
    await open(page, `${origin(sites.fixture)}/crash`);
    await page.getByRole("button", { name: `Crash the ${part}` }).click();
    await expect(title(page)).toHaveText("This page crashed.");
    await expect(page).toHaveTitle("This page crashed");
    await expect(page.locator("pre")).toHaveText("Outer <b>failure</b> Cause: Root cause");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("button", { name: `Crash the ${part}` })).toBeVisible();
  });
}

test("a build served under the wrong path says so, and suggests the right one", async ({
  page,
}) => {
  const server = createServer(sirv(sites.configured.directory)).listen(0, "localhost");
  await once(server, "listening");
  await page.goto(`http://localhost:${server.address().port}/`);
  await expect(page.getByText("Your Docusaurus site did not load properly.")).toBeVisible();
  await expect(page.getByText("We suggest trying baseUrl")).toHaveText(/= \/$/);
  server.close();
});
