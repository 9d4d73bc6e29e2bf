import { requireEqual, requireId, requireInteger } from "./checks.js";
import { sharedWords } from "./shared-memory.js";

/** A dense matrix, row after row. Plain data: `data` may lie in an ordinary or a shared buffer. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float32Array;
}

/** A matrix of zeros in shared memory, which worker threads read without a copy. Either size may be 0. */
export function createMatrix(rows: number, columns: number): Matrix {
  requireInteger("The number of rows", rows, 0);
  requireInteger("The number of columns", columns, 0);
  return { rows, columns, data: new Float32Array(sharedWords(rows * columns)) };
}

/** Copies rows of equal length into a matrix. No rows give a 0 × 0 matrix. */
export function matrixFrom(rows: readonly ArrayLike<number>[]): Matrix {
  const result = createMatrix(rows.length, rows[0]?.length ?? 0);
  rows.forEach((row, i) => {
    requireEqual("The lengths of all rows", result.columns, row.length);
    result.data.set(row, i * result.columns);
  });
  return result;
}

/** A view of one row: writing to it changes the matrix. Throws a `RangeError` if there is no such row. */
export function rowOf(matrix: Matrix, row: number): Float32Array {
  requireId("Row", row, matrix.rows);
  return matrix.data.subarray(row * matrix.columns, (row + 1) * matrix.columns);
}

/** Copies the given rows, in the given order. Ids may repeat. */
export function selectRows(matrix: Matrix, ids: ArrayLike<number>): Matrix {
  const result = createMatrix(ids.length, matrix.columns);
  for (let i = 0; i < ids.length; i++) result.data.set(rowOf(matrix, ids[i]), i * matrix.columns);
  return result;
}

/** A transposed copy. `multiply` transposes its operands without one. */
export function transpose({ rows, columns, data }: Matrix): Matrix {
  const result = createMatrix(columns, rows);
  const target = result.data;
  // A band of 16 rows fills one cache line of the result at a time.
  for (let band = 0; band < rows; band += 16) {
    const end = Math.min(rows, band + 16);
    for (let j = 0; j < columns; j++) {
      for (let i = band; i < end; i++) target[j * rows + i] = data[i * columns + j];
    }
  }
  return result;
}

/** The rows from `start` up to `end`, as a view. */
export function sliceRows({ columns, data }: Matrix, start: number, end: number): Matrix {
  return { rows: end - start, columns, data: data.subarray(start * columns, end * columns) };
}
