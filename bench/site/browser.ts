import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { findBrowser, QUIET_FLAGS } from "../../scripts/support/browser";
import { kilobytes } from "../statistics";

const PHONE = { viewport: { width: 412, height: 823 }, hasTouch: true, isMobile: true };

/** Lighthouse's slow 4G, applied for real. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: (1638 * 1024) / 8,
  uploadThroughput: (750 * 1024) / 8,
};

export async function withPage<T>(use: (page: Page) => Promise<T>, device = PHONE): Promise<T> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  try {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(180_000);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** Every script that a page runs until the network is idle, gzipped. Prefetched files are not run. */
export const scriptKilobytes = (url: string): Promise<number> =>
  withPage(async (page) => {
    const sizes: Promise<number>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() !== "script") return;
      sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await page.goto(url);
    await page.waitForFunction("document.documentElement.dataset.hasHydrated !== 'false'");
    await page.waitForLoadState("networkidle");
    return kilobytes((await Promise.all(sizes)).reduce((sum, size) => sum + size, 0));
  });

/** From the start of the navigation until a reader who keeps tapping `button` sees `result`. */
export const firstTap = (url: string, button: string, result: string): Promise<number> =>
  withPage(async (page) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", SLOW_4G);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(`(function tap() {
      if (document.querySelector(${JSON.stringify(result)})) {
        return requestAnimationFrame(() => (window.answeredAt = performance.now()));
      }
      document.querySelector(${JSON.stringify(button)})?.click();
      setTimeout(tap, 50);
    })()`);
    await page.goto(url, { waitUntil: "commit" });
    const answer = await page.waitForFunction("window.answeredAt", null, { polling: 500 });
    return Math.round((await answer.jsonValue()) as number);
  });
