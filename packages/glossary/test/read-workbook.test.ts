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
