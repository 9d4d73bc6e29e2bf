import Papa from "papaparse";
import { guardFormula, tidyCell } from "../cell.js";
import type { BilingualGlossary, Entry } from "../types.js";
import { columnsOf } from "./columns.js";
import { equivalentPairs } from "./equivalents.js";
import { DECIMALS } from "./round-score.js";

/** `-ing`, `+5`, `@home`: a sign before one word can call or compute nothing. */
const SIGNED_WORD = /^[+\-@][\p{L}\p{N}]+$/u;

export function formatCsv({ glossary }: BilingualGlossary): string {
  return `${Papa.unparse(rowsOf(glossary, guardFormula), { newline: "\r\n" })}\r\n`;
}

/** Scripts split TSV at tabs and look terms up as they spelled them, so a cell changes only where it must. */
export function formatTsv({ glossary }: BilingualGlossary): string {
  const protect = (term: string): string => {
    if (term.startsWith('"')) return Papa.unparse([[term]]);
    return SIGNED_WORD.test(term) ? term : guardFormula(term);
  };
  return rowsOf(glossary, protect)
    .map((cells) => `${cells.join("\t")}\n`)
    .join("");
}

function rowsOf(glossary: readonly Entry[], protect: (term: string) => string): string[][] {
  const columns = columnsOf(glossary);
  const rows = equivalentPairs(glossary).map((pair) =>
    columns.map(({ kind, value }) => {
      const cell = value(...pair) ?? "";
      return typeof cell === "string" ? protect(tidyCell(cell)) : cell.toFixed(kind === "score" ? DECIMALS : 0);
    }),
  );
  return [columns.map(({ heading }) => heading), ...rows];
}
