import Papa from "papaparse";
import { guardFormula, tidyCell } from "./cell.js";
import type { Entry } from "./types.js";

const HEADER = ["source", "target", "score", "source frequency", "target frequency"];

/** `-ing`, `+5`, `@home`: a sign before one word can call or compute nothing. */
const SIGNED_WORD = /^[+\-@][\p{L}\p{N}]+$/u;

export function formatCsv(glossary: readonly Entry[]): string {
  return `${Papa.unparse(rowsOf(glossary, guardFormula), { newline: "\r\n" })}\r\n`;
}

/** Scripts split TSV at tabs and look terms up as they spelled them, so a cell changes only where it must. */
export function formatTsv(glossary: readonly Entry[]): string {
  const protect = (term: string): string => {
    if (term.startsWith('"')) return Papa.unparse([[term]]);
    return SIGNED_WORD.test(term) ? term : guardFormula(term);
  };
  return rowsOf(glossary, protect)
    .map((cells) => `${cells.join("\t")}\n`)
    .join("");
}

function rowsOf(glossary: readonly Entry[], protect: (term: string) => string): string[][] {
  const rows = glossary.flatMap((entry) =>
    entry.translations.map(({ target, score, frequency }) => [
      protect(tidyCell(entry.source)),
      protect(tidyCell(target)),
      score.toFixed(4),
      String(entry.frequency),
      String(frequency),
    ]),
  );
  return [HEADER, ...rows];
}
