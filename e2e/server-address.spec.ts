import { builtPages } from "./support/built";
import { expect, open, sidebar, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const PAGE = "/docs/api/tutorials/tags";
const OWN = "https://shop.acryl.io/gms";
const example = (page) =>
  page.locator(".code-frame:has([data-server])").filter({ visible: true }).first();

async function enter(page, address: string) {
  await page.getByRole("button", { name: "Set your server address" }).click();
  await page.getByLabel("Address of the metadata service").fill(address);
  await page.keyboard.press("Enter");
}

test("an address is set once, and every example shows and copies it", async ({ page, outside }) => {
  await open(page, PAGE);
  await enter(page, ` ${OWN}/ `);
  await example(page).getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`server="${OWN}"`);

  await sidebar(page).locator('a[href$="/tutorials/owners"]').click();
  await expect(page).toHaveTitle(/owners/i);
  await expect(example(page)).toContainText(OWN);
  await open(page, "/docs/1.3.0/generated/ingestion/sources/postgres");
  await expect(example(page)).toContainText(`server: ${OWN}`);

  await example(page).getByRole("button", { name: "Server" }).click();
  await page.getByRole("button", { name: "Forget it" }).click();
  await expect(example(page)).toContainText("server: http://localhost:8080");
  expect(await page.evaluate(() => localStorage.getItem("server-address"))).toBeNull();
  expect(outside).toEqual([]);
});

test("an address that holds a secret or markup is neither kept nor shown", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("server-address", 'https://a/"><img src=x>'));
  await open(page, PAGE);
  await expect(example(page)).toContainText("http://localhost:8080");
  await enter(page, "https://me:secret@shop.example");
  await expect(page.getByRole("alert")).toHaveText("Leave out the user name and password.");
  expect(await page.evaluate(() => localStorage.getItem("server-address"))).not.toContain("secret");
});

test("no example of the site holds the default address where it would not be replaced", () => {
  const missed = builtPages().filter(([, html]) =>
    [...html.matchAll(/<code class="?language-(?!text)[^>]*>(.*?)<\/code>/gs)].some(([, code]) =>
      code!
        .replace(/<span data-server>.*?<\/span>/g, "")
        .replace(/<[^>]+>/g, "")
        .includes("http://localhost:8080"),
    ),
  );
  expect(missed.map(([route]) => route)).toEqual([]);
});
