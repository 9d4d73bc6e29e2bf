import type { SparseMatrix } from "@phrasalign/numeric";
import type { Features } from "../ranker/ranker.js";

/**
 * Two words that are used alike, and are each spelled the same in both languages, do not translate each other's twins:
 * *vertical* → *horizontal* together with *horizontal* → *vertical*. What both crossed links hold goes to the twins. A
 * false friend is not crossed, and stays as it is. It changes `links` in place.
 */
export function uncrossTwins({ rows, rowStarts, columnIds, values }: SparseMatrix, features: Features): void {
  const identical = features.get("spelling: identical") as Float32Array;
  /** For each target word that has a twin: the source word, and the place of the link between them. */
  const twins = new Map<number, { row: number; at: number }>();
  for (let row = 0; row < rows; row++) {
    const found = identical.subarray(rowStarts[row], rowStarts[row + 1]).indexOf(1);
    if (found >= 0) twins.set(columnIds[rowStarts[row] + found], { row, at: rowStarts[row] + found });
  }
  for (const [column, own] of twins) {
    for (let at = rowStarts[own.row]; at < rowStarts[own.row + 1]; at++) {
      const other = twins.get(columnIds[at]);
      if (!other || other.row <= own.row) continue;
      const found = columnIds.subarray(rowStarts[other.row], rowStarts[other.row + 1]).indexOf(column);
      if (found < 0) continue;
      const back = rowStarts[other.row] + found;
      const crossed = Math.min(values[at], values[back]);
      for (const link of [at, back]) values[link] -= crossed;
      for (const link of [own.at, other.at]) values[link] += crossed;
    }
  }
}
