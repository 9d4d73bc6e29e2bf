import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { expectAccessible, expectComfortable } from "./page-browser.js";

/** A run has a low priority, and so is very slow on a busy machine. */
export const RUN = { timeout: 250_000 };

export const zone = (within: Page | Locator, name: string): Locator => within.getByRole("group", { name, exact: true });

export const choose = (within: Locator, files: Parameters<Locator["setInputFiles"]>[0]): Promise<void> =>
  within.locator("input[type=file]:not([webkitdirectory])").first().setInputFiles(files);

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

/**
 * Checks a state with axe, and on a dark screen of 320 px. It speaks of no path, address or option. With
 * `PAGE_PICTURES` set to a folder, it leaves pictures there to be looked at.
 */
export async function inspect(page: Page, name: string): Promise<void> {
  async function picture(suffix: string): Promise<void> {
    if (!process.env.PAGE_PICTURES) return;
    const style = "body { height: auto !important; min-height: 100dvh } main { flex: 1 0 auto !important }";
    await page.evaluate((rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(document.querySelector("dialog[open]") ? "" : rules);
      document.adoptedStyleSheets = [sheet];
    }, style);
    await page.screenshot({ path: join(process.env.PAGE_PICTURES, `${name}-${suffix}.png`), fullPage: true });
    await page.evaluate(() => void document.adoptedStyleSheets.pop());
  }
  expect(await page.locator("body").innerText()).not.toMatch(
    /\/api|\/tmp|\s--[a-z]|HF_|https?:|[0-9a-f]{8}-[0-9a-f]{4}/,
  );
  await picture("wide");
  await Promise.all([page.setViewportSize({ width: 320, height: 640 }), page.emulateMedia({ colorScheme: "dark" })]);
  await picture("narrow");
  await expectComfortable(page);
  await expectAccessible(page);
  await Promise.all([page.setViewportSize({ width: 1280, height: 800 }), page.emulateMedia({ colorScheme: "light" })]);
}
