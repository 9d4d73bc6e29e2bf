import { requireEqual } from "./checks.js";
import { createMatrix, type Matrix } from "./matrix.js";
import { sharedWords } from "./shared-memory.js";
import type { SparseMatrix } from "./sparse-matrix.js";

/** A copy whose rows have length 1. A zero row stays zero. */
export function normaliseRows({ rows, columns, data }: Matrix): Matrix {
  const result = createMatrix(rows, columns);
  for (let i = 0; i < rows; i++) normalise(data, result.data, i * columns, (i + 1) * columns);
  return result;
}

/** A matrix whose rows have length 1. A zero row stays zero. It shares `rowStarts` and `columnIds` with the input. */
export function normaliseSparseRows({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): SparseMatrix {
  const scaled = new Float32Array(sharedWords(values.length));
  for (let i = 0; i < rows; i++) normalise(values, scaled, rowStarts[i], rowStarts[i + 1]);
  return { rows, columns, rowStarts, columnIds, values: scaled };
}

/** A copy with each column's mean subtracted from every row, zero rows included. */
export function centreColumns({ rows, columns, data }: Matrix): Matrix {
  const sums = new Float64Array(columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) sums[j] += data[i * columns + j];
  }
  const means = sums.map((sum) => sum / rows);
  const result = createMatrix(rows, columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) result.data[i * columns + j] = data[i * columns + j] - means[j];
  }
  return result;
}

/** A copy with column j multiplied by `factors[j]`. */
export function scaleColumns({ rows, columns, data }: Matrix, factors: ArrayLike<number>): Matrix {
  requireEqual("The numbers of columns and of factors", columns, factors.length);
  const result = createMatrix(rows, columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) result.data[i * columns + j] = data[i * columns + j] * factors[j];
  }
  return result;
}

function normalise(from: Float32Array, to: Float32Array, start: number, end: number): void {
  let squares = 0;
  for (let i = start; i < end; i++) squares += from[i] * from[i];
  const factor = squares === 0 ? 0 : 1 / Math.sqrt(squares);
  for (let i = start; i < end; i++) to[i] = from[i] * factor;
}
