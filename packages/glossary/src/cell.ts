import { stripVTControlCharacters } from "node:util";

/** Apostrophes count too, so that a term which already looks guarded survives writing and reading. */
const FORMULA = /^'*[=+\-@]/;

/** Most cells are tidy already, and one test costs far less than the replacements. */
const UNTIDY = /[^\S ]|[\p{Cc}\p{Cs}\p{NChar}\u200b]|^ | $| {2}/u;

/**
 * The text on one line, with single spaces, and with no colour codes, control characters, zero-width padding or code
 * points that XML forbids.
 */
export function tidyCell(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return (text.includes("\u001b") ? stripVTControlCharacters(text) : text)
    .replace(/[\u200b\ufeff\p{Cs}\p{NChar}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** A term as the readers return it: tidy, with composed accents. */
export function tidyTerm(text: string): string {
  return tidyCell(text).normalize("NFC");
}

/** Spreadsheets take a cell that starts with an apostrophe as text. */
export function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
