import Papa from "papaparse";
import { tidyCell, unguardFormula } from "../cell.js";
import { GlossaryError } from "../glossary-error.js";

export type Delimiter = "\t" | ";" | ",";

export interface Row {
  /** Where the row starts, from 1. */
  line: number;
  cells: string[];
}

/** A sheet of a workbook, or the rows of a text file. */
export interface Table {
  /** For messages: the path, and the name of a sheet. */
  place: string;
  rows: Row[];
  /** Absent for a sheet, whose cells no delimiter can have split wrongly. */
  delimiter?: Delimiter | " ";
}

/** The rows that hold any text, with tidy cells. Excel's `sep=;` line is left out. */
export function splitRows(text: string, delimiter: Delimiter, path: string, firstLine = 1): Row[] {
  const records = delimiter === "\t" ? splitTabs(text) : splitCsv(text, delimiter, path, firstLine);
  const rows: Row[] = [];
  let line = firstLine;
  for (const record of records) {
    const cells = record.map((cell) => unguardFormula(tidyCell(cell)));
    if (cells[0] !== "sep=" && cells.some(Boolean)) rows.push({ line, cells });
    line++;
    for (const cell of record) if (cell.includes("\n")) line += cell.split("\n").length - 1;
  }
  return rows;
}

/** Splits as far as it can, and lists what was malformed. */
export function parseDelimited(text: string, delimiter: Delimiter): { data: string[][]; errors: { row?: number }[] } {
  // The parser takes a quote for a quote only at the very start of a cell, but people type `a, "b, c"`.
  const unpadded = text.replace(new RegExp(`(^|${delimiter}) +(?="[^"])`, "gm"), "$1");
  return Papa.parse<string[]>(unpadded, { delimiter, newline: "\n" });
}

function splitCsv(text: string, delimiter: Delimiter, path: string, firstLine: number): string[][] {
  const { data, errors } = parseDelimited(`${text}\n`, delimiter);
  if (errors.length === 0) return data;
  const line = data
    .slice(0, errors[0].row)
    .reduce((sum, record) => sum + record.join("").split("\n").length, firstLine);
  throw new GlossaryError(
    "BAD_QUOTES",
    `${path}:${line}: a quoted cell does not end at its closing quote. Put the whole cell in quotes, and double each quote inside it.`,
  );
}

/** Spreadsheets quote cells in TSV and scripts do not, so a quote is syntax only where it is well formed. */
function splitTabs(text: string): string[][] {
  const whole = parseDelimited(`${text}\n`, "\t");
  const swallowsRows = (cell: string): boolean => cell.includes("\n") && cell.includes("\t");
  if (whole.errors.length === 0 && !whole.data.some((record) => record.some(swallowsRows))) return whole.data;
  return text.split("\n").map((line) => line.split("\t").map(unquote));
}

function unquote(cell: string): string {
  if (!cell.includes('"')) return cell;
  const { data, errors } = parseDelimited(cell.trim(), "\t");
  return errors.length === 0 ? data[0][0] : cell;
}
