import type { Matrix } from "@phrasalign/numeric";

/** Rows handled at a time, so that no step holds a second copy of a large vocabulary. */
export const BLOCK_ROWS = 4096;

/** A view of the rows from `start` up to `end`, or up to the last. */
export function sliceRows({ rows, columns, data }: Matrix, start: number, end: number): Matrix {
  const stop = Math.min(end, rows);
  return { rows: stop - start, columns, data: data.subarray(start * columns, stop * columns) };
}
