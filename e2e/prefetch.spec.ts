import { attributeOf, builtPage } from "./support/built";
import { expect, footerLink, open, PAGE_SCRIPTS, test, title } from "./support/test";

async function openAndRecord(page) {
  const requests: { type: string; url: string }[] = [];
  await open(page, "/learn/data-mesh");
  await page.waitForLoadState("networkidle");
  page.on("request", (request) => {
    if (PAGE_SCRIPTS.test(request.url())) {
      requests.push({ type: request.resourceType(), url: request.url() });
    }
  });
  return requests;
}

const ofType = (requests, type: string) => requests.filter((request) => request.type === type);
const prefetchLinks = (page) => page.locator("link[rel=prefetch]");

test("a link in view is prefetched through a link element, once", async ({ page }) => {
  await openAndRecord(page);
  const own = attributeOf(builtPage("/guild")!, "name=page-chunks", "content")!.split(" ").at(-1);
  const link = page.locator(`link[rel=prefetch][href*="/${own}."]`);
  await expect(link).toHaveCount(0);
  await footerLink(page, "Guild").scrollIntoViewIfNeeded();
  await expect(link).toHaveCount(1);
  expect(await page.evaluate(() => window.docusaurus.prefetch("/guild"))).toBe(false);
});

test("without support for prefetch links, it uses XHR", async ({ page }) => {
  await page.addInitScript(() => (DOMTokenList.prototype.supports = () => false));
  const requests = await openAndRecord(page);
  await footerLink(page, "Guild").scrollIntoViewIfNeeded();
  await expect.poll(() => ofType(requests, "xhr").length).toBeGreaterThan(0);
  await expect(prefetchLinks(page)).toHaveCount(0);
});

for (const [how, act] of Object.entries({
  hover: (link) => link.hover(),
  touch: (link) => link.dispatchEvent("touchstart"),
})) {
  test(`${how} loads a page's scripts, and opening it fetches none again`, async ({ page }) => {
    const requests = await openAndRecord(page);
    await act(footerLink(page, "Guild"));
    await expect.poll(() => ofType(requests, "script").length).toBeGreaterThan(0);
    await footerLink(page, "Guild").dispatchEvent("click");
    await expect(title(page)).toContainText("Guild");
    const urls = ofType(requests, "script").map((request) => request.url);
    expect(urls).toEqual([...new Set(urls)]);
  });
}

for (const connection of [{ effectiveType: "2g" }, { effectiveType: "4g", saveData: true }]) {
  test(`nothing is fetched ahead on ${JSON.stringify(connection)}`, async ({ page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "connection", { value }),
      connection,
    );
    const requests = await openAndRecord(page);
    await footerLink(page, "Guild").hover();
    await expect(prefetchLinks(page)).toHaveCount(0);
    expect(requests).toEqual([]);
    await footerLink(page, "Guild").click();
    await expect(title(page)).toContainText("Guild");
  });
}
