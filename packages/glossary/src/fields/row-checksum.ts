import { hash } from "node:crypto";
import { tidyTerm } from "../cell.js";

export const CHECKSUM_HEADING = "row checksum";
/** 40 bits: an edit goes unnoticed once in a million million. */
const DIGITS = 10;

/**
 * Tells later whether anybody has edited a row of a sheet. Empty cells and the order of the columns do not count. It starts
 * with a letter, so that no spreadsheet takes it for a number.
 */
export function rowChecksum(headings: readonly string[], cells: readonly string[]): string {
  const filled = headings.flatMap((heading, at) => {
    const text = heading === CHECKSUM_HEADING ? "" : tidyTerm(cells[at] ?? "");
    return text ? `${tidyTerm(heading)}\t${text}` : [];
  });
  return `r${hash("sha1", filled.sort().join("\n")).slice(0, DIGITS)}`;
}
