import writeWorkbook, { type Cell, type Feature } from "write-excel-file/universal";
import {
  appendMarkupInsideElement,
  findElement,
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
} from "write-excel-file/utility";
import { tidyCell } from "../cell.js";
import { doubtOf } from "../doubt.js";
import { GlossaryError } from "../glossary-error.js";
import type { BilingualGlossary } from "../types.js";
import { type Column, columnsOf } from "./columns.js";
import { equivalents } from "./equivalents.js";
import { roundScore } from "./round-score.js";

/** Excel's limits. */
const MAX_ROWS = 2 ** 20;
const MAX_CELL_CHARACTERS = 32_767;

/** In characters, with room for the filter's button. */
const WIDTHS: Record<Column["kind"], number> = { term: 32, score: 10, count: 20, label: 24, prose: 70 };

const SHEET = "Glossary";

const DOUBT: Column = { heading: "doubt", kind: "label", value: doubtOf };

/** An unanswered term has a row with an empty target, to be filled in. */
export async function formatXlsx({ glossary, sourceLanguage, targetLanguage }: BilingualGlossary): Promise<Uint8Array> {
  const columns = [...columnsOf(glossary), ...(glossary.some(doubtOf) ? [DOUBT] : [])];
  const languages = [sourceLanguage, targetLanguage];
  const headed = columns.map(({ heading, kind }, at) => ({
    heading: languages[at] ? `${heading} (${languages[at]})` : heading,
    kind,
  }));
  const rows = glossary.flatMap((entry) => {
    const found = equivalents(entry);
    return (found.length > 0 ? found : [undefined]).map((translation) =>
      columns.map(({ value }) => value(entry, translation)),
    );
  });
  return xlsxOf(headed, rows);
}

/** Any table as one sheet with a frozen header and filters, in which no cell is a formula. */
export async function xlsxOf(
  columns: readonly Pick<Column, "heading" | "kind">[],
  rows: readonly (readonly (string | number | undefined)[])[],
): Promise<Uint8Array> {
  if (rows.length >= MAX_ROWS) {
    throw new GlossaryError(
      "UNFIT_FOR_FORMAT",
      `${rows.length.toLocaleString("en")} rows are more than a sheet of XLSX holds. Write CSV or TSV.`,
    );
  }
  const header = columns.map(({ heading }): Cell => ({ value: tidyCell(heading), fontWeight: "bold" }));
  const workbook = await writeWorkbook(
    [header, ...rows.map((cells) => cells.map((value, at) => cellOf(value, columns[at].kind)))],
    { sheet: SHEET, stickyRowsCount: 1, columns: columns.map(({ kind }) => ({ width: WIDTHS[kind] })) },
    { features: [filters(getCellAddress(rows.length, columns.length - 1))] },
  ).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}

function cellOf(value: string | number | undefined, kind: Column["kind"]): Cell {
  if (typeof value === "number") return kind === "score" ? { value: roundScore(value), format: "0.00" } : value;
  if (!value) return null;
  // Readers take `_x0041_` for an escaped "A" (ECMA-376, ST_Xstring).
  const text = tidyCell(value)
    .slice(0, MAX_CELL_CHARACTERS)
    .replace(/_(?=x[\da-fA-F]{4}_)/g, "_x005F_");
  // The format "@" keeps a term text even after someone edits its cell.
  return { value: text, type: String, format: kind === "term" ? "@" : undefined };
}

/** Filters from A1 to `corner`. Spreadsheets also keep that range under a hidden name, which LibreOffice needs. */
function filters(corner: string): Feature<Blob> {
  const range = `${SHEET}!$A$1:${corner.replace(/\D+|\d+/g, "$$$&")}`;
  const name = `<definedName name="_xlnm._FilterDatabase" localSheetId="0" hidden="1">${range}</definedName>`;
  const sheetPart = "xl/worksheets/sheet{id}.xml";
  const addFilter = (xml: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(
      xml,
      `<autoFilter ref="A1:${corner}"/>`,
      getOrderOfSiblings(sheetPart, "worksheet") ?? [],
      "worksheet",
    );
  const addName = (xml: string): string => {
    const names = findElement(xml, "definedNames");
    return names ? appendMarkupInsideElement(xml, names, name) : xml;
  };
  return { files: { transform: { [sheetPart]: { transform: addFilter }, "xl/workbook.xml": { transform: addName } } } };
}
