import { unzipSync } from "fflate";
import { GlossaryError } from "../glossary-error.js";
import { LIMITS } from "./limits.js";

/** The opening tag of a cell that has content, with its column and row. */
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>/]*>(?!<\/)/g;

/** Throws if reading the workbook would exhaust the memory. A part is unpacked to no more than its declared size. */
export function checkWorkbookSize(bytes: Buffer, path: string): void {
  const tooLarge = (cause: string, remedy: string): GlossaryError =>
    new GlossaryError("FILE_TOO_LARGE", `${path}: ${cause}. ${remedy}`);
  let unpacked = 0;
  const sheets = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      unpacked += originalSize;
      if (unpacked <= LIMITS.unpackedBytes) return name.includes("worksheets/");
      throw tooLarge(
        `unpacks to more than ${LIMITS.unpackedBytes / 2 ** 20} MiB`,
        "Save the sheet that you need as CSV.",
      );
    },
  });
  if (Object.values(sheets).reduce((sum, sheet) => sum + areaOf(sheet), 0) <= LIMITS.workbookCells) return;
  throw tooLarge(
    `its sheets span more than ${LIMITS.workbookCells.toLocaleString("en")} cells`,
    "Delete stray cells far to the right or below, or copy the terms to a new workbook.",
  );
}

function areaOf(sheet: Uint8Array): number {
  let [columns, rows] = [0, 0];
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length).toString("latin1");
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    // As digits of base 36, A to Z are 10 to 35.
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  return columns * rows;
}
