import type { Both } from "@phrasalign/model";
import {
  createMatrix,
  type Matrix,
  multiply,
  normaliseRows,
  rowOf,
  sliceRows,
  symmetricEigen,
  transpose,
} from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";

/** How the pretrained model's vectors are shortened for two corpora. */
export interface Reduction {
  /** The mean of each language's words, which makes all of its texts look alike (Libovický et al. 2020). */
  readonly centres: Both<Float32Array>;
  /** A row for each principal axis of both languages' words. */
  readonly axes: Matrix;
}

/** Vectors by direction alone, each with a byte for each axis. */
export interface Directions {
  readonly rows: number;
  readonly columns: number;
  readonly data: Int8Array;
}

/** A third of LaBSE's axes rank translations as well as all of them, and every search is three times as quick. */
const AXES = 288;
const LARGEST_BYTE = 127;

function centreOf({ rows, columns, data }: Matrix): Float32Array {
  const centre = new Float32Array(columns);
  for (let row = 0; row < rows; row++)
    for (let axis = 0; axis < columns; axis++) centre[axis] += data[row * columns + axis];
  return centre.map((sum) => sum / rows);
}

function centred({ rows, columns, data }: Matrix, centre: Float32Array): Matrix {
  const result = createMatrix(rows, columns);
  for (let row = 0, at = 0; row < rows; row++)
    for (let axis = 0; axis < columns; axis++, at++) result.data[at] = data[at] - centre[axis];
  return result;
}

function fitReduction({ source, target }: { source: Matrix; target: Matrix }): Reduction {
  const centres = [centreOf(source), centreOf(target)] as const;
  const [scatter, theirs] = [source, target].map((words, side) => {
    const offsets = centred(words, centres[side]);
    return multiply(offsets, offsets, { transposeA: true });
  });
  for (let at = 0; at < scatter.data.length; at++) scatter.data[at] += theirs.data[at];
  const { columns, data } = sliceRows(transpose(symmetricEigen(scatter).vectors), 0, Math.min(AXES, scatter.rows));
  return { centres, axes: { rows: data.length / columns, columns, data: data.slice() } };
}

export const REDUCTION = defineStage(import.meta.url, "reduction", fitReduction);

/** A text's direction does not depend on the others that come with it. */
export function reduce(vectors: Matrix, { centres, axes }: Reduction, side: 0 | 1): Directions {
  const { rows } = vectors;
  const data = new Int8Array(rows * axes.rows);
  const reduced = rows > 0 ? multiply(centred(vectors, centres[side]), axes, { transposeB: true }) : vectors;
  for (let row = 0; row < rows; row++) {
    const vector = rowOf(reduced, row);
    let largest = 0;
    for (const value of vector) largest = Math.max(largest, Math.abs(value));
    for (let axis = 0; axis < vector.length; axis++)
      data[row * axes.rows + axis] = Math.round((LARGEST_BYTE * vector[axis]) / largest);
  }
  return { rows, columns: axes.rows, data };
}

export function unitVectors({ rows, columns, data }: Directions): Matrix {
  const vectors = createMatrix(rows, columns);
  vectors.data.set(data);
  return normaliseRows(vectors);
}

export function unitVector({ columns, data }: Directions, row: number): Float32Array {
  const vector = Float32Array.from(data.subarray(row * columns, (row + 1) * columns));
  let square = 0;
  for (const value of vector) square += value * value;
  const scale = 1 / (Math.sqrt(square) || 1);
  for (let axis = 0; axis < columns; axis++) vector[axis] *= scale;
  return vector;
}
