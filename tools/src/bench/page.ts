// How soon the review page shows what a key did, in Chromium, with a large termbase in five languages. It works on a copy
// of the model, by default of one that it aligns from the English and French wind-energy corpora.
//   bench.js page [MODEL] [--concepts N] [--presses N] [--chromium PATH]
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { openReview } from "@phrasalign/aligner/review";
import { chromium } from "playwright-core";
import { dataPath } from "../data-folder.js";
import { CLI } from "../root.js";
import { printHeading, printRow } from "../table.js";
import { generateConcepts } from "./page/generate-concepts.js";
import { timeKey } from "./page/time-key.js";
import { serve } from "./server/serve.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    concepts: { type: "string", default: "50000" },
    presses: { type: "string", default: "30" },
    chromium: { type: "string", default: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium" },
  },
});
/** A fast reviewer's pace. It leaves the page time to ask for the concept, which the next key may then wait behind. */
const PAUSE_MS = 250;
const [HEADING, NOTICE, LIST] = [".term h2", ".status-bar [role=status]", ".statuses"];
const [TRANSLATIONS, NOTHING_MORE] = [".choices > :last-child h3", "body"];

const folder = mkdtempSync(join(tmpdir(), "phrasalign-bench-"));
const path = join(folder, "model.db");
if (positionals[0]) copyFileSync(positionals[0], path);
else {
  const corpora = [dataPath("wind-energy/en"), dataPath("wind-energy/fr")];
  const args = [CLI, "align", ...corpora, "--prior", "none", "--model", path, "--quiet"];
  execFileSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
}

// Every other term of the glossary has a concept, and the rest is left to review.
const review = openReview(path);
const listed = review.glossary.flatMap(({ source }, at) => (at % 2 === 0 ? [] : source));
review.termbase.onChange = undefined;
review.termbase.import({ concepts: generateConcepts(review.model, listed, Number(values.concepts)) });
review.close();

const { address, call, kill } = await serve(folder);
const browser = await chromium.launch({ executablePath: values.chromium });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  /** Of the page's main thread, which other work on the machine does not inflate. */
  const pageCpuMs = async (): Promise<number> =>
    1000 *
    ((await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  const start = performance.now();
  await page.goto(`${address}#glossary=model`);
  await page.locator(TRANSLATIONS).waitFor({ timeout: 0 });
  const opened = performance.now() - start;
  const { total } = JSON.parse(await call("terms?limit=0"));
  console.log(`${values.concepts} concepts, ${total} terms in the list. It opened in ${opened.toFixed(0)} ms.\n`);
  printHeading(
    "Key",
    "Presses",
    "The page's CPU ms a press",
    "Shown: median ms",
    "p95",
    "most",
    "With translations and reasons: median ms",
    "p95",
  );

  /** `keyOf` gives each press's key. `between` is not timed. */
  async function measure(name: string, keyOf: (at: number) => string, watched: string, complete: string, between = "") {
    const [times, before]: [number[][], number] = [[], await pageCpuMs()];
    for (let at = 0; at < Number(values.presses); at++) {
      await setTimeout(PAUSE_MS);
      times.push(await timeKey(page, keyOf(at), watched, complete));
      await page.keyboard.type(between);
    }
    const at = (column: number, share: number): string =>
      times
        .map((row) => row[column])
        .sort((a, b) => a - b)
        [Math.ceil(share * times.length) - 1].toFixed(0);
    const whole = complete === NOTHING_MORE ? ["", ""] : [at(1, 0.5), at(1, 0.95)];
    const cpu = ((await pageCpuMs()) - before) / times.length;
    printRow(name, times.length, cpu.toFixed(0), at(0, 0.5), at(0, 0.95), at(0, 1), ...whole);
  }

  await measure("Next term", () => "j", HEADING, TRANSLATIONS);
  await measure("Previous term", () => "k", HEADING, TRANSLATIONS);
  await measure("Last or first term", (at) => (at % 2 === 0 ? "End" : "Home"), HEADING, TRANSLATIONS);
  await page.getByRole("button", { name: /^To review/ }).click();
  await page.waitForURL(/pending/);
  await measure("Accept", () => "a", HEADING, TRANSLATIONS);
  await measure("Reject", () => "r", NOTICE, NOTHING_MORE, "j");
  await measure("Not a term", () => "n", HEADING, TRANSLATIONS);
  await measure("Undo", () => "z", HEADING, TRANSLATIONS);
  await page.getByRole("button", { name: /^All/ }).first().click();
  await page.keyboard.press("/");
  const letters = [..."tur", "Backspace", "Backspace", "Backspace"];
  await measure("A letter of a search", (at) => letters[at % letters.length], LIST, NOTHING_MORE);
} finally {
  await browser.close();
  await kill();
  rmSync(folder, { recursive: true });
}
