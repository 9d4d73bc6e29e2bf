import type { SparseMatrix } from "@phrasalign/numeric";
import { encodeText, type SpelledText } from "../src/index.js";

export const textOf = (...sentences: string[]): SpelledText => encodeText(sentences.map((line) => line.split(" ")));

export function dense({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): number[][] {
  return Array.from({ length: rows }, (_, row) => {
    const cells = new Array(columns).fill(0);
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) cells[columnIds[at]] = values[at];
    return cells;
  });
}
