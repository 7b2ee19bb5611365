import { readdirSync, readFileSync } from "node:fs";
import { origin, sites } from "./support/sites";
import { expect, open, PHONE, test } from "./support/test";

test.use({ baseURL: origin(sites.fixture), permissions: ["clipboard-read", "clipboard-write"] });

const PAGE = "/docs/quickstart";
const RECIPE = 'source:\n  type: postgres\n\nnote: "<b>text</b> & more"';

test("stray angle brackets, braces and colons stay text", async ({ page, errors }) => {
  await open(page, PAGE);
  await expect(page.getByText("A stray")).toHaveText(
    "A stray <5, a {brace} and urn:li:tag:pii stay text. Cloud only: Cloud.",
  );
  expect(errors).toEqual([]);
});

test("a page with a byte-order mark and CRLF builds as it was meant", async ({ page }) => {
  await page.goto("/docs/windows");
  await expect(page.locator("article :is(h1, h2#fixed)")).toHaveText([
    /^Saved on Windows$/,
    /^A heading/,
  ]);
  await expect(page.getByRole("note")).toHaveText("NoteInside a note.");
  expect(await page.locator("pre code").textContent()).toBe("a: 1\nb: 2");
});

test("an admonition shows its title, or its kind", async ({ page }) => {
  await open(page, PAGE);
  await expect(page.getByRole("note", { name: "Warning" })).toHaveText(
    "Deletes everythingThere is no undo.",
  );
  await expect(page.getByRole("note", { name: "Tip" })).toHaveText("TipUntitled.");
});

test("code has its title, colours and marked line, and copies exactly", async ({ page }) => {
  await open(page, PAGE);
  const frame = page.locator(".code-frame");
  await expect(frame).toContainText("recipe.yml");
  await expect(frame.locator("mark")).toHaveText("type: postgres");
  await expect(frame.getByText("source", { exact: true })).toHaveCSS("color", "rgb(19, 70, 165)");
  await frame.getByRole("button", { name: "Copy" }).click();
  await expect(frame.getByRole("button")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(RECIPE);
});

test("code copies where the clipboard API is missing", async ({ page }) => {
  await page.addInitScript(() => delete Clipboard.prototype.writeText);
  await open(page, PAGE);
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(RECIPE);
});

test("no script of the site holds Prism", () => {
  const folder = `${sites.main.directory}/assets/js`;
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  expect(scripts.length).toBeGreaterThan(10);
  expect(
    scripts.filter((name) =>
      readFileSync(`${folder}/${name}`, "utf8").includes("insertBefore:function"),
    ),
  ).toEqual([]);
});

test("a chosen tab is remembered on other pages and visits", async ({ page }) => {
  await open(page, PAGE);
  await expect(page.getByRole("tabpanel")).toContainText("In Python.");
  await page.getByRole("tab", { name: "GraphQL" }).click();
  await open(page, "/docs/other");
  await expect(page.getByRole("tabpanel")).toContainText("With GraphQL.");
});

test("tabs work by keyboard", async ({ page }) => {
  await open(page, "/docs/other");
  await page.getByRole("tab", { name: "curl" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { name: "GraphQL", selected: true })).toBeFocused();
  await expect(page.getByRole("tabpanel")).toContainText("With GraphQL.");
});

test("a fold is closed until it is clicked", async ({ page }) => {
  await open(page, PAGE);
  await expect(page.getByText("Folded text.")).toBeHidden();
  await page.getByText("All flags").click();
  await expect(page.getByText("Folded text.")).toBeVisible();
});

for (const hash of ["#flags", "#inner-heading"]) {
  test(`the address ${hash} opens the fold`, async ({ page }) => {
    await open(page, PAGE + hash);
    await expect(page.getByText("Folded text.")).toBeInViewport();
  });
}

test("a link opens a fold from another page, and again after it was closed", async ({ page }) => {
  await open(page, "/docs/other");
  await page.getByRole("link", { name: "A fold on the first page" }).click();
  await expect(page.getByText("Folded text.")).toBeInViewport();
  for (let time = 0; time < 2; time++) {
    await page.getByText("All flags").click();
    await expect(page.getByText("Folded text.")).toBeHidden();
    await page.getByRole("link", { name: "To the fold", exact: true }).click();
    await expect(page.getByText("Folded text.")).toBeVisible();
  }
});

test("a link into a hidden tab selects it", async ({ page }) => {
  await open(page, `${PAGE}#in-a-tab`);
  await expect(page.getByText("In GraphQL.")).toBeInViewport();
});

test("the table of contents lists levels 2 and 3", async ({ page }) => {
  await open(page, PAGE);
  const links = page.getByRole("navigation", { name: "On this page" }).getByRole("link");
  await expect(links).toHaveText(["In a tab", "Inner heading"]);
});

test("an image is offered at the five widths, and a phone takes a small one", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, PAGE);
  const image = page.getByRole("img", { name: "The flow of metadata" });
  const widths = (await image.getAttribute("srcset"))!.match(/\d+w/g);
  expect(widths).toEqual(["320w", "640w", "1280w", "1440w", "1600w"]);
  await image.scrollIntoViewIfNeeded();
  await expect
    .poll(() => image.evaluate((img) => img.naturalWidth && img.currentSrc))
    .toMatch(/\.640\.png$/);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("code, diagrams, every tab and folds are all readable", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.locator(".code-frame .token-name").first()).toBeVisible();
    await expect(
      page.getByRole("img", { name: "A recipe reads Postgres." }).locator("svg"),
    ).toContainText("datahub ingest");
    await expect(page.getByText("In Python.")).toBeVisible();
    await expect(page.getByText("In GraphQL.")).toBeVisible();
    await page.getByText("All flags").click();
    await expect(page.getByText("Folded text.")).toBeVisible();
  });
});

test("on paper, the article stands alone with every tab and fold", async ({ page }) => {
  await open(page, PAGE);
  await page.emulateMedia({ media: "print" });
  for (const text of ["In Python.", "In GraphQL.", "Folded text."]) {
    // Playwright takes whatever is in a closed fold for hidden, so the browser is asked.
    expect(await page.getByText(text).evaluate((it) => it.checkVisibility())).toBe(true);
  }
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(page.getByRole("button")).toHaveCount(0);
});
