import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readPairs } from "../src/index.js";
import { fixture, folder, saved } from "./scratch.js";

const CLEAN = "wind turbine\téolienne\nair density\tdensité de l'air\n";
const PAIRS = [
  { source: "wind turbine", target: "éolienne" },
  { source: "air density", target: "densité de l'air" },
];
const rows = (shape: (source: string, target: string, n: number) => string): string =>
  PAIRS.map(({ source, target }, n) => `${shape(source, target, n)}\n`).join("");
const cells = async (text: string): Promise<string[][]> => (await readPairs(saved(text))).map(Object.values);

describe("gives the pairs of the clean file for", () => {
  test.each<[string, string | Uint8Array]>([
    ["tabs", CLEAN],
    ["commas", rows((s, t) => `${s},${t}`)],
    ["semicolons", rows((s, t) => `${s};${t}`)],
    ["semicolons and decimal commas", rows((s, t) => `${s};${t};0,5`)],
    ["Excel's sep line", `sep=;\n${rows((s, t) => `${s};${t};a,b,c`)}`],
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["UTF-16", iconv.encode(CLEAN, "utf16le", { addBOM: true })],
    ["big-endian UTF-16 with no mark", iconv.encode(CLEAN, "utf16be")],
    ["Windows-1252", iconv.encode(CLEAN, "windows-1252")],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["no last line end", CLEAN.trimEnd()],
    ["quoted TSV", rows((s, t) => `"${s}"\t"${t}"\t"two\nlines"`)],
    ["padded quoted CSV", rows((s, t) => ` "${s}" , "${t}" `)],
    ["a header", `Source Term\tTranslation\n${CLEAN}`],
    ["a header of languages", `English\tFrançais\n${CLEAN}`],
    ["a header in another order", `id,target,source\n${rows((s, t, n) => `t${n},${t},${s}`)}`],
    ["a repeated header", rows((s, t) => `source\ttarget\n${s}\t${t}`)],
    ["a title", `Wind terms, draft\n\n${CLEAN}`],
    ["a title above a header", `Wind terms;;\nMade by;Ana;\n;;\nen;fr;note\n${rows((s, t) => `${s};${t};`)}`],
    ["comments", rows((s, t) => `# checked\n${s},${t}`)],
    ["empty and untranslated rows", rows((s, t) => `\n\t\n${s}\t${t}\nhub\t`)],
    ["extra columns", rows((s, t, n) => `\t${n}\t${s}\t${t}\tnoun`)],
    ["stray spaces", rows((s, t) => ` ${s.replace(" ", "  ")}\u00a0\t\u200b${t} `)],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["a header of terms by language", `Term (en)\tFrench term\n${CLEAN}`],
    ["a header that names one side", `Equivalent,Term,Note\n${rows((s, t) => `${t},${s},`)}`],
    [
      "a title that names the languages",
      `Source language:,English,Target language:,French\nsource,target\n${rows((s, t) => `${s},${t}`)}`,
    ],
    ["full-width brackets in a header", `source （en）\ttarget （fr）\n${CLEAN}`],
    ["a Markdown fence", `\`\`\`tsv\n${CLEAN}\`\`\`\n`],
    ["rejected rows", `source\ttarget\tstatus\nhub\taxe\tRejected\n${CLEAN}`],
    ["JSON Lines", rows((source, target) => JSON.stringify({ source, target }))],
  ])("%s", async (_name, content) => {
    expect(await readPairs(saved(content))).toEqual(PAIRS);
  });
});

test.each(["source\tsource", "English\tanglais", "term\tterme", "to\tde", "it\tes", "__proto__\tconstructor"])(
  "the first row %j is a pair and no header",
  async (row) => {
    expect((await cells(`${row}\n${CLEAN}`))[0]).toEqual(row.split("\t"));
  },
);

test("stray quotes in TSV are text", async () => {
  expect(await cells('"open\tx\ninch\t12"\n')).toEqual([
    ['"open', "x"],
    ["inch", '12"'],
  ]);
  expect(await cells('a\t"b" - "c"\nd\t"e"\n')).toEqual([
    ["a", '"b" - "c"'],
    ["d", "e"],
  ]);
});

test("columns headed by language are matched by language", async () => {
  const path = saved("German,fr-FR,English (US)\nNabe,moyeu,hub\n");
  expect(await readPairs(path, { source: "en-GB", target: "French" })).toEqual([{ source: "hub", target: "moyeu" }]);
  await expect(readPairs(path)).rejects.toMatchObject({ code: "AMBIGUOUS_LANGUAGES" });
  await expect(readPairs(path, { source: "es" })).rejects.toMatchObject({ code: "LANGUAGE_NOT_IN_FILE" });
});

test("one known language settles two columns", async () => {
  const path = saved("fr\ten\nmoyeu\thub\n");
  expect(await readPairs(path, { target: "fr" })).toEqual([{ source: "hub", target: "moyeu" }]);
});

test.each(["dan,eng", "Danish,English_United_States", "dansk,EN-us", "term_da,term_en"])(
  "the header %j names languages",
  async (header) => {
    expect(await readPairs(saved(`${header}\nnav,hub\n`), { source: "en", target: "da" })).toEqual([
      { source: "hub", target: "nav" },
    ]);
  },
);

test.each(["utf8", "windows-1252"])("a first accent far into a file in %s is read", async (encoding) => {
  const pairs = await readPairs(saved(iconv.encode(`${"hub\tmoyeu\n".repeat(60_000)}heart\tcœur d’été\n`, encoding)));
  expect(pairs.at(-1)).toEqual({ source: "heart", target: "cœur d’été" });
});

test("reads the space-separated lists of MUSE and VecMap", async () => {
  expect(await cells('the le\r\nmast  mât \n\n1,000 mille\n"a b"\nhub moyeu\nwind vane\tgirouette\n')).toEqual([
    ["the", "le"],
    ["mast", "mât"],
    ["1,000", "mille"],
    ['"a', 'b"'],
    ["hub", "moyeu"],
    ["wind vane", "girouette"],
  ]);
});

test("untranslated phrases in TSV are no such list", async () => {
  expect(await cells("wind vane\t\nair density\t\nhub\tmoyeu\n")).toEqual([["hub", "moyeu"]]);
});

test("curly apostrophes and letter case are kept for the aligner to fold", async () => {
  expect(await cells("AIR Density\tdensité de l’air\n")).toEqual([["AIR Density", "densité de l’air"]]);
});

test.each(["", "\n \n", "source\ttarget\n"])("%j has no pairs", async (text) => {
  expect(await cells(text)).toEqual([]);
});

test.each<[string | Uint8Array, string, string]>([
  ["hub moyeu\nblade pale\nwind vane girouette\n", "AMBIGUOUS_COLUMNS", "seed.tsv:3:"],
  ["target\tscore\tsource frequency\npale\t0.9\t3\n", "MISSING_COLUMN", "seed.tsv:1: the header names no source"],
  ["source,score\nblade,0.9\n", "MISSING_COLUMN", "no target"],
  ["pale\t-1e-3\nmoyeu\t90%\nmât\tn/a\n", "TOO_FEW_COLUMNS", "seed.tsv:1:"],
  [`hub\tmoyeu\n${"a".repeat(100_001)}\tb\n`, "LINE_TOO_LONG", "seed.tsv:2:"],
  ["hub\nblade\nyes, please\n", "TOO_FEW_COLUMNS", "seed.tsv:1:"],
  ['hub,"moyeu\ncentral"\n\nblade pale\nmast,mât\n', "TOO_FEW_COLUMNS", "seed.tsv:4:"],
  ['hub,moyeu\nblade,"pale\nmast,mât\n', "BAD_QUOTES", "seed.tsv:2:"],
  ["hub;moyeu,centre\nblade;pale,aube\n", "AMBIGUOUS_DELIMITER", "seed.tsv:1:"],
  ["source,target\nyes, please,oui\n", "AMBIGUOUS_COLUMNS", "seed.tsv:2:"],
  ['{"source":"hub","target":"moyeu"}\n{"source":1}\n', "BAD_JSON_LINE", "seed.tsv:2:"],
  [gzipSync(CLEAN), "NOT_TEXT", "seed.tsv:"],
])("refusal %# names its place", async (content, code, place) => {
  await expect(readPairs(saved(content))).rejects.toMatchObject({ code, message: expect.stringContaining(place) });
});

test("refuses a missing file, a folder and a huge file", async () => {
  await expect(readPairs(`${folder}/none.tsv`)).rejects.toThrow("none.tsv: cannot be read (no such file");
  await expect(readPairs(folder)).rejects.toThrow("is a folder");
  const huge = saved("", "huge.tsv");
  truncateSync(huge, 129 * 2 ** 20);
  await expect(readPairs(huge)).rejects.toMatchObject({ code: "FILE_TOO_LARGE" });
});

test("reads a table as Chinese Excel saves it", async () => {
  const pairs = await readPairs(fixture("gbk.en-zh.csv"), { source: "en", target: "zh" });
  expect(pairs[0]).toEqual({ source: "blade", target: "叶片" });
});
