import { origin, sites } from "./support/sites";
import { expect, footerLink, hold, hydrated, open, test, title } from "./support/test";

const CONFIGURED = `${origin(sites.configured)}/sub`;

test("by default the site makes no outside request and prepares none", async ({
  page,
  outside,
}) => {
  await open(page, "/");
  await footerLink(page, "Quickstart").click();
  await expect(title(page)).toContainText(/quickstart/i);
  await page.waitForLoadState("networkidle");
  expect(outside).toEqual([]);
  await expect(page.locator("link[rel=preconnect], link[rel=dns-prefetch]")).toHaveCount(0);
  expect(await page.evaluate(() => document.fonts.check('16px "Manrope Variable"'))).toBe(true);
});

test("each of the seven slots loads its script once", async ({ page, outside }) => {
  await open(page, `${CONFIGURED}/`);
  await footerLink(page, "Quickstart").click();
  await expect(title(page)).toContainText(/quickstart/i);
  expect(outside.sort()).toEqual([
    "https://enrichment.example/e.js",
    "https://replay.example/r.js?site=1&mode=all",
    "https://scheduler.example/s.js",
    "https://visitors.example/v.js",
    "https://widget.runllm.com/",
    "https://www.googletagmanager.com/gtag/js?id=G-TEST456",
    "https://www.googletagmanager.com/gtm.js?id=GTM-TEST123",
  ]);
});

test("the assistant is at the bottom right, on Mod+j, with Slack as its community", async ({
  page,
}) => {
  await open(page, `${CONFIGURED}/`);
  const script = page.locator("#runllm-widget-script");
  await expect(script).toHaveAttribute("runllm-assistant-id", "12");
  await expect(script).toHaveAttribute("runllm-position", "BOTTOM_RIGHT");
  await expect(script).toHaveAttribute("runllm-keyboard-shortcut", "Mod+j");
  await expect(script).toHaveAttribute("runllm-community-type", "slack");
});

test("vendors that never answer delay nothing", async ({ page }) => {
  const release = await hold(page, /^https:/);
  await page.goto(`${CONFIGURED}/docs/quickstart`, { waitUntil: "domcontentloaded" });
  await hydrated(page);
  await expect(title(page)).toBeVisible();
  release();
});

test("analytics gets one page view per route change, and never a fragment", async ({ page }) => {
  const views = () =>
    page.evaluate(() =>
      window.dataLayer.filter((call) => call[1] === "page_view").map((call) => call[2]),
    );
  const expected = [];
  const expectView = async (path: string) => {
    await expect(page).toHaveURL((url) => url.origin + url.pathname === CONFIGURED + path);
    await expect.poll(async () => (await views()).length).toBe(expected.length + 1);
    expected.push({ page_location: CONFIGURED + path, page_title: await page.title() });
  };

  await open(page, `${CONFIGURED}/docs/tags#format=1&recipe=mine`);
  await expectView("/docs/tags");
  await page.getByRole("navigation", { name: "On this page" }).getByRole("link").first().click();
  await footerLink(page, "Learn").click();
  await expectView("/learn");
  expect(await views()).toEqual(expected);
  expect(expected[1].page_title).toBe("Learn | DataHub");
  const config = await page.evaluate(
    () => window.dataLayer.find((call) => call[0] === "config")[2],
  );
  expect(config).toEqual({ send_page_view: false });
});
