import { createMatrix, type Matrix, normaliseRows } from "@phrasalign/numeric";
import { applyMapping } from "./mapping.js";
import { BLOCK_ROWS, sliceRows } from "./row-blocks.js";

export type NormalisationStep = "unit" | "centre";

export const NORMALISATIONS = {
  none: [],
  /** Xing et al. 2015. */
  unit: ["unit"],
  /** Artetxe, Labaka and Agirre 2016. */
  centred: ["unit", "centre"],
  /** Liu 2020, section 5.4. */
  renormalised: ["unit", "centre", "unit"],
} satisfies Record<string, readonly NormalisationStep[]>;

/** Normalisation as it was fitted to one space: each step makes rows unit length, or subtracts a mean. */
export type Normaliser = readonly ("unit" | Float32Array)[];

/** All that takes a raw vector of one language into the shared space, as plain data. */
export interface Projection {
  readonly normaliser: Normaliser;
  readonly matrix: Matrix;
}

/** Measures the means that the steps need. Zero rows stand for missing words, and do not count. */
export function fitNormaliser(vectors: Matrix, steps: readonly NormalisationStep[]): Normaliser {
  const fitted: Normaliser[number][] = [];
  for (const step of steps) fitted.push(step === "unit" ? step : meanRow(vectors, fitted));
  return fitted;
}

/** Applies the fitted steps to any vectors of the same space. A zero row stays zero. */
export function normalise(vectors: Matrix, normaliser: Normaliser): Matrix {
  return normaliser.reduce((rows, step) => (step === "unit" ? normaliseRows(rows) : subtract(rows, step)), vectors);
}

/**
 * Takes raw vectors into the shared space, at unit length: also ones that the mapping never saw, such as the subword
 * vector of an unknown word. A zero row stays zero. With `overwrite`, the result takes over the memory of `vectors`.
 */
export function project(vectors: Matrix, { normaliser, matrix }: Projection, { overwrite = false } = {}): Matrix {
  const { rows } = vectors;
  const { columns } = matrix;
  const data = overwrite ? vectors.data.subarray(0, rows * columns) : createMatrix(rows, columns).data;
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    const block = normalise(sliceRows(vectors, start, start + BLOCK_ROWS), normaliser);
    data.set(applyMapping(block, matrix).data, start * columns);
  }
  return { rows, columns, data };
}

/** Calls `visit` with the offset of each row that is not all zeros. */
function eachPresentRow({ rows, columns, data }: Matrix, visit: (offset: number) => void): void {
  for (let offset = 0; offset < rows * columns; offset += columns) {
    let column = 0;
    while (column < columns && data[offset + column] === 0) column++;
    if (column < columns) visit(offset);
  }
}

function meanRow(vectors: Matrix, normaliser: Normaliser): Float32Array {
  const sums = new Float64Array(vectors.columns);
  let count = 0;
  for (let start = 0; start < vectors.rows; start += BLOCK_ROWS) {
    const block = normalise(sliceRows(vectors, start, start + BLOCK_ROWS), normaliser);
    eachPresentRow(block, (offset) => {
      for (let i = 0; i < sums.length; i++) sums[i] += block.data[offset + i];
      count++;
    });
  }
  return Float32Array.from(sums, (sum) => sum / Math.max(count, 1));
}

function subtract(vectors: Matrix, mean: Float32Array): Matrix {
  const result = createMatrix(vectors.rows, vectors.columns);
  eachPresentRow(vectors, (offset) => {
    for (let i = 0; i < mean.length; i++) result.data[offset + i] = vectors.data[offset + i] - mean[i];
  });
  return result;
}
