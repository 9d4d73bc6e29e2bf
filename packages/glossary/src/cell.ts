import { stripVTControlCharacters } from "node:util";

/** Apostrophes count too, so that a term which already looks guarded survives writing and reading. */
const FORMULA = /^'*[=+\-@]/;

/** Most cells are tidy already, and one test costs far less than the replacements. */
const UNTIDY = /[^\S ]|[\p{Cc}\u200b]|^ | $| {2}/u;

/** The text on one line, with single spaces, and with no colour codes, control characters or zero-width padding. */
export function tidyCell(text: string): string {
  if (!UNTIDY.test(text)) return text;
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
