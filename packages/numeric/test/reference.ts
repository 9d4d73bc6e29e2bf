// Plain versions of the kernels, and seeded inputs for them.
import { expect } from "vitest";
import { createRandom, type Matrix, type Neighbours, type SparseMatrix } from "../src/index.js";

/** Settings that make a property test quick and repeatable. */
export const QUICK = { seed: 1, numRuns: 60 };

/** A matrix on an ordinary buffer. */
export function tabulate(rows: number, columns: number, entry: (row: number, column: number) => number): Matrix {
  const data = new Float32Array(rows * columns).map((_, i) => entry(Math.floor(i / columns), i % columns));
  return { rows, columns, data };
}

/** Entries between −1 and 1. */
export function randomMatrix(rows: number, columns: number, seed: number): Matrix {
  const random = createRandom(seed);
  return tabulate(rows, columns, () => 2 * random() - 1);
}

/** Small integers: sums of their products are exact, and often tie. */
export function integerMatrix(rows: number, columns: number, seed: number): Matrix {
  const random = createRandom(seed);
  return tabulate(rows, columns, () => Math.floor(7 * random()) - 3);
}

/** Small integers in columns that run from full to nearly empty. */
export function zipfianMatrix(rows: number, columns: number, seed: number): Matrix {
  const random = createRandom(seed);
  return tabulate(rows, columns, (_, column) => (random() < 1 / (1 + column) ? Math.floor(7 * random()) - 2 : 0));
}

export function toSparse({ rows, columns, data }: Matrix): SparseMatrix {
  const filled = [...data.keys()].filter((i) => data[i] !== 0);
  const rowStarts = new Uint32Array(rows + 1);
  for (const i of filled) rowStarts[Math.floor(i / columns) + 1]++;
  for (let i = 0; i < rows; i++) rowStarts[i + 1] += rowStarts[i];
  const columnIds = Uint32Array.from(filled, (i) => i % columns);
  return { rows, columns, rowStarts, columnIds, values: Float32Array.from(filled, (i) => data[i]) };
}

/** Also checks that the column ids of each row ascend. */
export function toDense({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): Matrix {
  const data = new Float32Array(rows * columns);
  for (let i = 0; i < rows; i++) {
    for (let entry = rowStarts[i]; entry < rowStarts[i + 1]; entry++) {
      if (entry > rowStarts[i]) expect(columnIds[entry]).toBeGreaterThan(columnIds[entry - 1]);
      data[i * columns + columnIds[entry]] = values[entry];
    }
  }
  return { rows, columns, data };
}

export function plainTranspose({ rows, columns, data }: Matrix): Matrix {
  return tabulate(columns, rows, (i, j) => data[j * columns + i]);
}

export function plainProduct(a: Matrix, b: Matrix): Matrix {
  return tabulate(a.rows, b.columns, (i, j) => {
    let sum = 0;
    for (let inner = 0; inner < a.columns; inner++)
      sum += a.data[i * a.columns + inner] * b.data[inner * b.columns + j];
    return sum;
  });
}

export function plainTopK(
  queries: Matrix,
  keys: Matrix,
  wanted: number,
  { bias, skipZeros }: { bias?: Float32Array; skipZeros?: boolean } = {},
): Neighbours {
  const k = Math.min(wanted, keys.rows);
  const products = plainProduct(queries, plainTranspose(keys)).data;
  const ids = new Int32Array(queries.rows * k).fill(-1);
  const scores = new Float32Array(queries.rows * k);
  for (let query = 0; query < queries.rows; query++) {
    const row = products.subarray(query * keys.rows, (query + 1) * keys.rows);
    const biased = row.map((product, key) => product + (bias?.[key] ?? 0));
    const candidates = [...row.keys()].filter((key) => !skipZeros || row[key] !== 0);
    const best = candidates.sort((a, b) => biased[b] - biased[a] || a - b).slice(0, k);
    ids.set(best, query * k);
    scores.set(
      best.map((key) => biased[key]),
      query * k,
    );
  }
  return { k, ids, scores };
}

/** Fails on another shape, on NaN, or on an entry that is off by more than `tolerance`. */
export function expectClose(actual: Matrix, expected: Matrix, tolerance = 0): void {
  expect([actual.rows, actual.columns, actual.data.length]).toEqual([
    expected.rows,
    expected.columns,
    expected.data.length,
  ]);
  const worst = actual.data.reduce((most, value, i) => Math.max(most, Math.abs(value - expected.data[i])), 0);
  expect(worst).toBeLessThanOrEqual(tolerance);
}

/** Checks that left · diag(values) · rightᵀ is `matrix`, with orthonormal columns and descending values. */
export function expectFactors(matrix: Matrix, left: Matrix, values: Float32Array, right: Matrix): void {
  const size = Math.min(matrix.rows, matrix.columns);
  const identity = tabulate(size, size, (i, j) => (i === j ? 1 : 0));
  for (const side of [left, right]) expectClose(plainProduct(plainTranspose(side), side), identity, 1e-6);
  expect([...values]).toEqual([...values].sort((a, b) => b - a));
  const scaled = tabulate(left.rows, size, (i, j) => left.data[i * size + j] * values[j]);
  const norm = Math.max(0, ...values.map(Math.abs));
  expectClose(plainProduct(scaled, plainTranspose(right)), matrix, 1e-6 * norm);
}
