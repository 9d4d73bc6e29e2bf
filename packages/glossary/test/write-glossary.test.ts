import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tidyCell } from "../src/cell.js";
import {
  type Entry,
  FORMATS,
  formatGlossary,
  formatNamed,
  formatOfPath,
  readPairs,
  writeGlossary,
  writeWhole,
} from "../src/index.js";
import { folder, saved } from "./scratch.js";

const entry = (source: string, target: string): Entry => ({
  source,
  frequency: 12,
  translations: [{ target, score: 0.912345, frequency: 7 }],
});
const UNANSWERED: Entry = { source: "yaw", frequency: 0, translations: [] };

test("the README's example", async () => {
  const path = join(folder, "glossary.csv");
  await writeGlossary(path, [entry("wind vane", "girouette"), UNANSWERED]);
  expect(readFileSync(path, "utf8")).toBe(
    "\ufeffsource,target,score,source frequency,target frequency\r\nwind vane,girouette,0.9123,12,7\r\n",
  );
  expect(await readPairs(path)).toEqual([{ source: "wind vane", target: "girouette" }]);
});

test("JSON Lines keeps unanswered terms", () => {
  expect(JSON.parse(formatGlossary([UNANSWERED], "jsonl"))).toEqual(UNANSWERED);
});

test("text is no formula and breaks no row", () => {
  const glossary = [entry("=1+1", "@SUM(A1)"), entry("-ing", "a\tb\nc"), entry('"=A1"', 'a "b"')];
  expect(formatGlossary(glossary, "tsv").split("\n").slice(1, -1)).toEqual([
    "'=1+1\t'@SUM(A1)\t0.9123\t12\t7",
    "-ing\ta b c\t0.9123\t12\t7",
    '"""=A1"""\ta "b"\t0.9123\t12\t7',
  ]);
  expect(formatGlossary(glossary, "csv")).toContain("\n'-ing,a b c,");
});

test.each(Object.keys(FORMATS))("%s round-trips arbitrary terms", async (format) => {
  const piece = fc.oneof(fc.constantFrom(...'""\',;\t\n=+-@# é风'), fc.string({ unit: "grapheme", maxLength: 2 }));
  const tidy = (term: string): string => tidyCell(term).normalize("NFC");
  const term = fc.string({ unit: piece, minLength: 1, maxLength: 6 }).filter((text) => tidy(text) !== "");
  const path = join(folder, `round-trip.${format}`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(term, term), { maxLength: 8 }), async (pairs) => {
      await writeGlossary(
        path,
        pairs.map(([source, target]) => entry(source, target)),
      );
      expect(await readPairs(path)).toEqual(pairs.map(([s, t]) => ({ source: tidy(s), target: tidy(t) })));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("formats go by name or by extension", () => {
  expect([formatNamed("CSV"), formatOfPath("a.JSONL"), formatOfPath("/dev/stdout")]).toEqual(["csv", "jsonl", "tsv"]);
  expect(() => formatNamed("constructor")).toThrow("tsv, csv, jsonl");
  expect(() => formatOfPath("a.pdf")).toThrow("extension .pdf");
});

describe.skipIf(process.platform === "win32")("writeWhole", () => {
  test("keeps a link and the permissions, and leaves no temporary file", async () => {
    const real = saved("old", "real.tsv");
    chmodSync(real, 0o600);
    symlinkSync("real.tsv", join(folder, "link.tsv"));
    await writeWhole(join(folder, "link.tsv"), "new");
    expect(readFileSync(real, "utf8")).toBe("new");
    expect(statSync(real).mode & 0o777).toBe(0o600);
    expect(readdirSync(folder).filter((name) => name.startsWith("real"))).toEqual(["real.tsv"]);
  });

  test("follows a link to a file that is still to be made", async () => {
    symlinkSync("later.tsv", join(folder, "dangling.tsv"));
    await writeWhole(join(folder, "dangling.tsv"), "new");
    expect(readFileSync(join(folder, "later.tsv"), "utf8")).toBe("new");
  });

  test("writes into a FIFO", async () => {
    const fifo = join(folder, "fifo");
    execFileSync("mkfifo", [fifo]);
    const [read] = await Promise.all([readFile(fifo, "utf8"), writeWhole(fifo, "through")]);
    expect(read).toBe("through");
    expect(lstatSync(fifo).isFIFO()).toBe(true);
  });

  test("refuses a folder and a missing folder", async () => {
    await expect(writeWhole(folder, "")).rejects.toThrow("it names a folder");
    await expect(writeWhole(join(folder, "none", "a.tsv"), "")).rejects.toMatchObject({ code: "FILE_UNWRITABLE" });
  });
});
