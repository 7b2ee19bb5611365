import type { Page } from "@playwright/test";
import { writeFragment } from "../src/tools/frame/share-link";
import { expect, open, PHONE, test } from "./support/test";

const section = (page: Page, name: string) => page.getByRole("region", { name });
const recipe = (page: Page) => page.getByRole("textbox", { name: "Recipe" });

test("lists breaking changes first, and filters them by keyboard", async ({ page, errors }) => {
  await open(page, "/tools/upgrade");
  await expect(page.getByRole("main").getByRole("heading", { level: 2 }).first()).toHaveText(
    "Breaking changes",
  );
  await page.getByRole("searchbox", { name: "Filter changes" }).fill("powerbi column_level");
  await expect(
    section(page, "Changed defaults").getByRole("link", { name: "extract_column_level_lineage" }),
  ).toHaveAttribute(
    "href",
    "/docs/generated/ingestion/sources/powerbi#powerbi-extract_column_level_lineage",
  );
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("No change matches the filter.")).toBeVisible();
  expect(errors).toEqual([]);
});

test("shows what affects a recipe, and shares it without its secret", async ({
  page,
  context,
  outside,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize(PHONE);
  await open(page, "/tools/upgrade");
  await page.getByRole("radio", { name: "For my recipe" }).check();
  await expect(section(page, "Changed defaults")).toContainText("Your recipe leaves it unset");

  await recipe(page).fill(
    "source:\n  type: mssql\n  config:\n    password: hunter2\n    use_odbc: true\n    <img src=x>: 1",
  );
  await expect(section(page, "Breaking changes")).toContainText("use_odbc");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("<img src=x>");
  await expect(page.locator("main img[src=x]")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await recipe(page).fill("#".repeat(100_001));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("the limit is 100,000");
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain("hunter2");
  await page.goto(link);
  await expect(recipe(page)).toContainText("${MSSQL_PASSWORD}");
  expect(outside).toEqual([]);
});

test("shows what affects a query, and links what was removed to the older docs", async ({
  page,
}) => {
  const query = "query ($input: SearchInput!) { search(input: $input) { total } }";
  await open(page, `/tools/upgrade${writeFragment({ version: "next", state: { query } })}`);
  const breaking = section(page, "Breaking changes");
  await expect(breaking).toContainText("Check the values that you pass in this variable.");
  await expect(breaking.getByRole("link")).toHaveAttribute(
    "href",
    "/docs/1.3.0/graphql/inputObjects#facetfilterinput.value",
  );
});
