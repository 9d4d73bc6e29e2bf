import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, afterEach, expect, vi } from "vitest";

const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);

export const LACKS_BROWSER: boolean = executablePath === undefined;
if (LACKS_BROWSER) {
  const message = "The page's tests need Chromium. Put it on PATH, or name it in CHROMIUM_PATH.";
  if (process.env.CI === "true") throw new Error(message);
  console.warn(`Skipped. ${message}`);
}

let browser: Browser | undefined;
const faults: string[] = [];
afterAll(() => browser?.close());
afterEach(async () => {
  for (const context of browser?.contexts() ?? []) await context.close();
  expect(faults.splice(0)).toEqual([]);
});

const DEVICES = {
  desk: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true },
};

/** A script error, a breach of the Content-Security-Policy or a request to another site fails the test. */
export async function openPage(url: string, device: keyof typeof DEVICES = "desk"): Promise<Page> {
  // An emulated graphics card, and a spinner that turns, would take the cores from the jobs that a test waits for.
  browser ??= await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const page = await (await browser.newContext({ ...DEVICES[device], reducedMotion: "reduce" })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  page.on("request", (sent) => new URL(sent.url()).origin === new URL(url).origin || faults.push(sent.url()));
  await page.goto(url);
  return page;
}

export const soon = <Value>(check: () => Value | Promise<Value>): Promise<Value> =>
  vi.waitFor(check, { timeout: 20_000 });

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const press = (page: Page, name: string | RegExp): Promise<void> => button(page, name).click();

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Nothing is wider than the screen, no word is broken, and every control but a link in a sentence takes 44 px. */
export async function expectComfortable(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const shown = [root, ...root.querySelectorAll("*")].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 1,
    );
    const isSmall = (element: Element): boolean => {
      const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
      return (
        element.matches("button, a:not(p a, li a), input, select, summary, textarea") && Math.min(width, height) < 43.5
      );
    };
    const scrollsSideways = (element: Element): boolean =>
      element.matches("body, dialog, main, section") && element.scrollWidth > element.clientWidth + 1;
    const brokenWords = (node: Node): string[] =>
      [...(node instanceof Text ? node.data : "").matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? [`broken: ${word}`] : [];
      });
    return shown.flatMap((element) => [
      ...(isSmall(element) ? [`small: ${element.outerHTML.slice(0, 120)}`] : []),
      ...(scrollsSideways(element) ? [`wide: ${element.outerHTML.slice(0, 120)}`] : []),
      ...[...element.childNodes].flatMap(brokenWords),
    ]);
  });
  expect(faults).toEqual([]);
}
