import type { Page } from "@playwright/test";
import { expect, open, PHONE, test } from "./support/test";

const editor = (page: Page, name: string) => page.getByRole("textbox", { name });
const panel = (page: Page, name: string) => page.getByRole("region", { name });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function openTool(page: Page): Promise<void> {
  await open(page, "/tools/graphql");
  await expect(page.getByText("No problems found for Next.")).toBeVisible();
}

test("completes, describes and validates, by keyboard and for each version", async ({
  page,
  errors,
}) => {
  await openTool(page);
  await editor(page, "Query").getByText("ownership").hover();
  await expect(page.locator(".tool-tooltip")).toContainText("Dataset.ownership: Ownership");

  await editor(page, "Query").fill('{ dataset(urn: "") { ');
  await page.keyboard.type("lastIng");
  await expect(page.locator(".cm-completionInfo")).toContainText("ingestion run");
  await page.getByRole("option", { name: /^lastIngested/ }).click();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("note", { name: "At the cursor" })).toBeFocused();
  await expect(page.getByRole("link", { name: "Dataset.lastIngested: Long" })).toBeVisible();

  await editor(page, "Query").fill(
    "query ($input: SearchInput!) { search(input: $input) { total } }",
  );
  await editor(page, "Variables").fill('{"input": {"query": "a", "type": ');
  await page.keyboard.type('"GLOSSARY_T');
  await page.getByRole("option", { name: "GLOSSARY_TERM" }).click();
  await page.keyboard.insertText(', "orFilters": [{"and": [{"field": "a", ');
  await page.keyboard.type('"val');
  await expect(page.getByRole("option", { name: /^values/ })).toBeVisible();
  await page.keyboard.insertText('ue": "b"}]}]}}');
  await expect(panel(page, "Variables")).toContainText('Field "value" is not defined');
  await page.getByRole("radio", { name: "1.3.0" }).check();
  await expect(page.getByText("The variables fit the operation.")).toBeVisible();
  expect(errors).toEqual([]);
});

test("copies an example for the reader's server, and shares no secret", async ({
  page,
  context,
  outside,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize(PHONE);
  await openTool(page);
  await page.getByRole("combobox", { name: "Example" }).selectOption("mutation createSecret");
  await panel(page, "Run it").getByRole("button", { name: "Server" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("https://datahub.example.com/gms");
  await page.keyboard.press("Enter");
  await panel(page, "Run it").getByRole("button", { name: "Copy" }).click();
  expect(await clipboard(page)).toMatch(
    /^curl .*'https:\/\/datahub.example.com\/gms\/api\/graphql'[^]*createSecret/,
  );

  await editor(page, "Query").fill(
    'mutation { createSecret(input: { name: "<img src=x>", value: "hunter2" }) }',
  );
  await editor(page, "Query").fill("#".repeat(30_001));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("the limit is 30,000");
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.goto(await clipboard(page));
  await expect(panel(page, "Run it")).toContainText(
    String.raw`\"<img src=x>\", value: \"<secret>\"`,
  );
  await expect(page.locator("main img[src=x]")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(outside).toEqual([]);
});

for (const path of ["1.3.0/api/graphql/getting-started", "1.3.0/graphql/queries"]) {
  test(`opens an example of ${path} in its version`, async ({ page }) => {
    await open(page, `/docs/${path}`);
    const link = page.getByRole("link", { name: "Open in GraphQL editor" });
    const block = page.locator(".code-frame", { has: link }).last();
    const code = (await block.locator("code").textContent())!;
    await block.locator(link).press("Enter");
    await expect(page.getByText("No problems found for 1.3.0.")).toBeVisible();
    await expect(editor(page, "Query").locator(".cm-line")).toContainText(code.split("\n"));
  });
}
