import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { pdfText } from "../src/documents/pdf-text.js";
import { inReadingOrder } from "../src/documents/right-to-left.js";
import { describeOmissions, detectLanguage, listDocuments, prepareCorpus } from "../src/index.js";

const scratch = mkdtempSync(join(tmpdir(), "pdf-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A PDF of square pages, each given as its drawing commands. PDF.js finds the objects without an index. */
function pdfOf(pages, rotate = 0) {
  const font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}] >>`,
    ...pages.flatMap((drawn, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 600] /Rotate ${rotate} /Resources ${font} /Contents ${4 + 2 * at} 0 R >>`,
      `<< /Length ${drawn.length} >>\nstream\n${drawn}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`);
}
const paragraph = (lines, y = 500, size = 12) =>
  `BT /F ${size} Tf 14 TL 50 ${y} Td ${lines.map((line) => `(${line}) Tj T*`).join(" ")} ET\n`;
const textOf = async (bytes) => [...(await pdfText(bytes, Infinity)).pieces].join("").trim();

const LINES = [
  "The wind turns the rotor of the turbine, and each rotor",
  "blade passes the force that it gathers on to the main",
  "shaft, which rests in a bearing.",
];
const SCAN = "600 0 0 600 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI\n";

test.each([
  [90, "0 1 -1 0 600 0"],
  [180, "-1 0 0 -1 600 600"],
  [270, "0 -1 1 0 0 600"],
])("text that is turned by %i degrees keeps its lines, with or without its page", async (degrees, matrix) => {
  for (const rotate of [0, degrees])
    expect(await textOf(pdfOf([`${matrix} cm ${paragraph(LINES)}`], rotate))).toBe(LINES.join(" "));
});

test("the scanned pages of a PDF are named, also where they bear a stamp, and the rest is read", async () => {
  const pages = Array.from({ length: 40 }, (_, at) => paragraph([`Scanned copy ${at + 1}`], 20) + SCAN);
  pages[1] = paragraph(LINES);
  writeFileSync(join(scratch, "report.pdf"), pdfOf(pages));
  const documents = await listDocuments(join(scratch, "report.pdf"));
  expect(await detectLanguage(documents)).toBe("en");
  const corpus = await prepareCorpus(documents, "en");
  expect(corpus.forms).toContain("bearing");
  expect(describeOmissions("docs", { ...corpus, tokens: corpus.formIds.length }, "--lang")).toEqual([
    expect.stringMatching(/^docs: part of report\.pdf \(pages 1, 3-40\) is left out.*OCR/),
  ]);
});

test("a footnote does not interrupt the sentence that runs on to the next page", async () => {
  const pages = [paragraph(LINES.slice(0, 2)) + paragraph(["See the annex."], 40, 9), paragraph(LINES.slice(2))];
  expect(await textOf(pdfOf(pages))).toBe(`${LINES.join(" ")}\n\nSee the annex.`);
});

test("Hebrew and Arabic, as LibreOffice saves them, are read in order", async () => {
  const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const words = (text) => text.match(/[\p{L}\p{N}]+/gu);
  expect(words(await textOf(fixture("right-to-left.pdf")))).toEqual(words(fixture("right-to-left.txt").toString()));
});

test("a right-to-left line does not depend on the order in which it is drawn", () => {
  const runs = ["הקיץ", "hive", "stand", "של", "12", "בודק"].map((text, at) => ({
    text,
    left: 10 * at,
    right: 10 * at + 8,
  }));
  fc.assert(
    fc.property(fc.shuffledSubarray(runs, { minLength: runs.length }), (drawn) => {
      expect(inReadingOrder(drawn, true, () => " ")).toBe("בודק 12 של hive stand הקיץ");
    }),
    { seed: 1, numRuns: 20 },
  );
});
