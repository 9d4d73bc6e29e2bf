import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tidyTerm } from "../src/cell.js";
import {
  type Entry,
  FORMATS,
  type FormatName,
  formatGlossary,
  formatNamed,
  formatOfPath,
  readPairs,
  writeGlossary,
  writeWhole,
} from "../src/index.js";
import { englishFrench, entry, RICH, term, UNANSWERED } from "./glossaries.js";
import { folder, saved } from "./scratch.js";

const textOf = async (glossary: readonly Entry[], format: FormatName): Promise<string> =>
  String(await formatGlossary(englishFrench(glossary), format));

test("a CSV file is marked as UTF-8 for Excel", async () => {
  const path = join(folder, "glossary.csv");
  await writeGlossary(path, englishFrench([entry("wind vane", "girouette"), UNANSWERED]));
  expect(readFileSync(path, "utf8")).toBe(
    "\ufeffsource,target,score,source frequency,target frequency\r\nwind vane,girouette,0.9123,12,7\r\n",
  );
});

test("JSON Lines keeps everything", async () => {
  const lines = (await textOf(RICH, "jsonl")).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual(RICH);
});

test("a table gains columns for usage, status and explanation", async () => {
  const [header, , row] = (await textOf(RICH, "tsv")).split("\n").map((line) => line.split("\t"));
  expect(Object.fromEntries(header.map((heading, at) => [heading, row[at]]))).toMatchObject({
    target: "pale",
    "target part of speech": "NOUN",
    "source variants": "blades",
    "target example": "La pale tourne.",
    status: "accepted",
    signals: "contexts 0.75, spelling 0.25",
    "word links": "blade → pale 0.90, (none) → de 0.10",
  });
});

test.each((Object.keys(FORMATS) as FormatName[]).filter((name) => name !== "jsonl" && name !== "xlsx"))(
  "%s holds no rejected pair",
  async (format) => {
    const text = await textOf(RICH, format);
    expect(text).toContain("pale");
    expect(text).not.toContain("lame");
  },
);

test.each<FormatName>(["xlsx", "jsonl"])("a rejected pair does not come back from %s", async (format) => {
  const path = join(folder, "reviewed");
  await writeGlossary(path, englishFrench(RICH), format);
  expect((await readPairs(path)).map(({ target }) => target)).toEqual(["aube", "pale", "Éole"]);
});

test("text is no formula and breaks no row", async () => {
  const glossary = [entry("=1+1", "@SUM(A1)"), entry("-ing", "a\tb\nc"), entry('"=A1"', 'a "b"')];
  expect((await textOf(glossary, "tsv")).split("\n").slice(1, -1)).toEqual([
    "'=1+1\t'@SUM(A1)\t0.9123\t12\t7",
    "-ing\ta b c\t0.9123\t12\t7",
    '"""=A1"""\ta "b"\t0.9123\t12\t7',
  ]);
  expect(await textOf(glossary, "csv")).toContain("\n'-ing,a b c,");
});

test.each<FormatName>(["tsv", "csv", "xlsx", "jsonl", "tbx2", "tbx3", "tmx"])(
  "%s round-trips arbitrary terms",
  async (format) => {
    const path = join(folder, "round-trip");
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(term, term, fc.option(term)), { minLength: 1, maxLength: 8 }),
        async (rows) => {
          const glossary = rows.map(([source, target, example]) => ({
            ...entry(source, target),
            example: example ?? undefined,
          }));
          await writeGlossary(path, englishFrench(glossary), format);
          expect(await readPairs(path)).toEqual(rows.map(([s, t]) => ({ source: tidyTerm(s), target: tidyTerm(t) })));
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  },
);

test("DeepL gets each source once, with the accepted translation", async () => {
  expect(await textOf([...RICH, entry("blade ", "x"), entry("__proto__", "a\tb")], "deepl")).toBe(
    "blade\tpale\nAeolus\tÉole\n__proto__\ta b\n",
  );
});

test("a Moses table is sorted and escaped, and has no score of 0", async () => {
  const unlikely = { source: "a", frequency: 1, translations: [{ target: "b", score: 0, frequency: 1 }] };
  expect(await textOf([entry("x ||| y", "[l'a] <&>"), unlikely], "moses")).toBe(
    "a ||| b ||| 0.000001\nx &#124;&#124;&#124; y ||| &#91;l&apos;a&#93; &lt;&amp;&gt; ||| 0.912345\n",
  );
});

test.each<FormatName>(["tbx2", "tbx3", "xliff"])("%s refuses to be empty, which its schema forbids", async (format) => {
  await expect(textOf([], format)).rejects.toMatchObject({ code: "UNFIT_FOR_FORMAT" });
});

test("formats go by name or by extension", () => {
  expect([formatNamed("CSV"), formatNamed("tbx"), formatOfPath("a.XLF"), formatOfPath("/dev/stdout")]).toEqual([
    "csv",
    "tbx2",
    "xliff",
    "tsv",
  ]);
  expect(() => formatNamed("constructor")).toThrow("tsv, csv, xlsx");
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

test.each([
  ["tsv", /source gender\ttarget gender\r?\n.*\tcommon\tfeminine/],
  ["jsonl", /"gender":"common".*"gender":"feminine"/],
  ["tbx", /grammaticalGender">other<.*grammaticalGender">feminine</s],
  ["tmx", /gender">common<.*gender">feminine</s],
  ["xliff", /gender">common<.*gender">feminine</s],
] as const)("%s gives each term's gender", async (format, expected) => {
  const translations = [{ target: "pale", score: 1, frequency: 2, gender: "feminine" }];
  expect(await textOf([{ source: "wiek", frequency: 2, gender: "common", translations }], format)).toMatch(expected);
});
