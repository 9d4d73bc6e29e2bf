import Papa from "papaparse";
import { guardFormula, tidyCell } from "../cell.js";
import type { BilingualGlossary, Entry } from "../types.js";
import { columnsOf } from "./columns.js";
import { equivalentPairs } from "./equivalents.js";
import { DECIMALS } from "./round-score.js";

/** `-ing`, `+5`, `@home`: a sign before one word can call or compute nothing. */
const SIGNED_WORD = /^[+\-@][\p{L}\p{N}]+$/u;

type Rows = readonly (readonly string[])[];

/** Any table as CSV, in which no cell is a formula. */
export function csvOf(rows: Rows): string {
  return `${Papa.unparse(
    rows.map((cells) => cells.map((cell) => guardFormula(tidyCell(cell)))),
    { newline: "\r\n" },
  )}\r\n`;
}

/** Scripts split TSV at tabs and look terms up as they spelled them, so a cell changes only where it must. */
export function tsvOf(rows: Rows): string {
  const protect = (term: string): string => {
    if (term.startsWith('"')) return Papa.unparse([[term]]);
    return SIGNED_WORD.test(term) ? term : guardFormula(term);
  };
  return rows.map((cells) => `${cells.map((cell) => protect(tidyCell(cell))).join("\t")}\n`).join("");
}

export const formatCsv = ({ glossary }: BilingualGlossary): string => csvOf(rowsOf(glossary));
export const formatTsv = ({ glossary }: BilingualGlossary): string => tsvOf(rowsOf(glossary));

function rowsOf(glossary: readonly Entry[]): Rows {
  const columns = columnsOf(glossary);
  const rows = equivalentPairs(glossary).map((pair) =>
    columns.map(({ kind, value }) => {
      const cell = value(...pair) ?? "";
      return typeof cell === "string" ? cell : cell.toFixed(kind === "score" ? DECIMALS : 0);
    }),
  );
  return [columns.map(({ heading }) => heading), ...rows];
}
