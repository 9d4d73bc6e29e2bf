// Retakes docs/review.png from the sample, with the first terms accepted. CHROMIUM is the browser's path.
//   take-screenshot.js CHROMIUM
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "@phrasalign/server";
import { chromium } from "playwright-core";
import { ROOT } from "./root.js";

const ACCEPTED = 3;
const sample = (name: string) => join(ROOT, "datasets/sample", name);

const browser = await chromium.launch({ executablePath: process.argv[2] });
const data = mkdtempSync(join(tmpdir(), "phrasalign-screenshot-"));
const server = await startServer({ data, prior: "none" });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  const zone = (name: string) => page.getByRole("group", { name }).locator("input").first();
  await page.goto(server.url);
  await zone("Source documents").setInputFiles(sample("en"));
  await zone("Target documents").setInputFiles(sample("fr"));
  await zone("Dictionary").setInputFiles(sample("en-fr.tsv"));
  await page.getByLabel("Name", { exact: true }).fill("Beekeeping");
  await page.getByRole("button", { name: "Find the glossary" }).click();
  await page.getByRole("link", { name: /^Review/ }).click({ timeout: 120_000 });
  await page.locator(".reasons").waitFor();
  await page.keyboard.type("a".repeat(ACCEPTED));
  await page.getByText(new RegExp(`^${ACCEPTED} of`)).waitFor();
  for (const part of [".reasons", ".sentences[lang=en]", ".sentences[lang=fr]"]) await page.locator(part).waitFor();
  await page.screenshot({ path: join(ROOT, "docs/review.png") });
} finally {
  await browser.close();
  await server.close();
  rmSync(data, { recursive: true });
}
