import type { SparseMatrix } from "@phrasalign/numeric";

/** One row of a sparse matrix, by column; empty for a row that it lacks. */
export function cellsOf({ rows, rowStarts, columnIds, values }: SparseMatrix, row: number): Map<number, number> {
  const cells = new Map<number, number>();
  if (row >= 0 && row < rows)
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) cells.set(columnIds[at], values[at]);
  return cells;
}
