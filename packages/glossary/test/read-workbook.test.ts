import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook, { type SheetData } from "write-excel-file/node";
import { readPairs, readTerms } from "../src/index.js";
import { saved } from "./scratch.js";

const EN_FR = { source: "en", target: "fr" };
const PAIRS = [
  { source: "mast", target: "mât" },
  { source: "wind vane", target: "girouette" },
];
const [MAST, VANE] = PAIRS.map(({ source, target }) => [source, target]);

async function workbook(...sheets: SheetData[]): Promise<string> {
  const bytes = await writeWorkbook(sheets.map((data, at) => ({ data, sheet: `Sheet${at + 1}` }))).toBuffer();
  return saved(bytes, "seed.xlsx");
}

test.each<[string, SheetData[]]>([
  ["no header", [[MAST, VANE]]],
  [
    "a title, empty rows and extra columns",
    [
      [
        ["Terms"],
        [],
        [null, "No.", "French", "en-US"],
        [null, 1, "ma\u0302t ", "mast"],
        [],
        [null, 2, "girouette", "wind\nvane"],
      ],
    ],
  ],
  ["a cover sheet", [[["Made by", "Ana"]], [["source", "target"], MAST, VANE]]],
  [
    "a sheet for each subject",
    [
      [["en", "fr"], MAST],
      [["fr", "en"], VANE.toReversed()],
    ],
  ],
])("reads a workbook with %s", async (_name, sheets) => {
  const path = await workbook(...sheets);
  expect(await readPairs(path, EN_FR)).toEqual(PAIRS);
  expect(await readTerms(path, "en")).toEqual(["mast", "wind vane"]);
});

test("passes over a sheet in other languages", async () => {
  const path = await workbook(
    [
      ["en", "de"],
      ["hub", "Nabe"],
    ],
    [["en", "fr"], MAST, VANE],
  );
  expect(await readPairs(path, EN_FR)).toEqual(PAIRS);
});

test("refusals name the sheet", async () => {
  await expect(readPairs(await workbook([MAST], [VANE]))).rejects.toThrow("any of [Sheet1], [Sheet2]");
  await expect(readPairs(await workbook([[], ["mast"]]))).rejects.toThrow("seed.xlsx[Sheet1]:2: one column");
});

test("refuses another archive, and one that unpacks to too much", async () => {
  const archive = Buffer.from(zipSync({ "content.xml": Buffer.alloc(2 ** 20) }, { level: 0 }));
  await expect(readPairs(saved(archive))).rejects.toMatchObject({ code: "BAD_WORKBOOK" });
  // The unpacked size is 24 bytes into the part's record in the central directory.
  archive.writeUInt32LE(2 ** 30, archive.indexOf("PK\u0001\u0002") + 24);
  await expect(readPairs(saved(archive))).rejects.toThrow("unpacks to more than 500 MiB");
});

test("refuses a sheet with a stray cell in its far corner", async () => {
  const parts = unzipSync(readFileSync(await workbook([MAST, VANE])));
  const sheet = Buffer.from(parts["xl/worksheets/sheet1.xml"]).toString().replace('r="B2"', 'r="XFD1048576"');
  const stray = saved(zipSync({ ...parts, "xl/worksheets/sheet1.xml": Buffer.from(sheet) }));
  await expect(readPairs(stray)).rejects.toThrow("Delete stray cells");
});

async function withRows(rows: string): Promise<string> {
  const parts = unzipSync(readFileSync(await workbook([MAST])));
  const sheet = Buffer.from(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return saved(zipSync({ ...parts, "xl/worksheets/sheet1.xml": sheet }, { level: 0 }));
}

test("reads runs, formulas and escapes, but no phonetic guides or errors", async () => {
  const runs = "<is><r><t>wind</t></r><r><t>_x000D_vane</t></r><rPh><t>guide</t></rPh></is>";
  const vane = `<row><c t="inlineStr">${runs}</c><c t="str"><f>LOWER(D1)</f><v>girouette</v></c></row>`;
  const failed = '<row><c t="str"><v>hub</v></c><c t="e"><v>#N/A</v></c></row>';
  expect(await readPairs(await withRows(vane + failed))).toEqual([PAIRS[1]]);
});

test("reads a sheet of a million rows", async () => {
  const pairs = await readPairs(await withRows('<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>'.repeat(1e6)));
  expect([pairs.length, pairs.at(-1)]).toEqual([1e6, PAIRS[0]]);
});

test("a date is read as a date, and a number with a unit as a number", async () => {
  const day = { value: new Date("2024-05-01"), type: Date, format: "d mmm yyyy" };
  const days = { value: 30, type: Number, format: '0 "days"' };
  const path = await workbook([["en", "fr"], MAST, ["May Day", day], ["month", days]]);
  expect((await readPairs(path, EN_FR)).map(({ target }) => target)).toEqual(["mât", "2024-05-01", "30"]);
});
