import { stripVTControlCharacters } from "node:util";

/** Apostrophes count too, so that a term which already looks guarded survives writing and reading. */
const FORMULA = /^'*[=+\-@]/;

/** The text on one line, with single spaces, and with no colour codes, control characters or zero-width padding. */
export function tidyCell(text: string): string {
  return (text.includes("\u001b") ? stripVTControlCharacters(text) : text)
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Spreadsheets take a cell that starts with an apostrophe as text. */
export function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
