import { createMatrix, type Matrix, multiply, normaliseRows } from "@phrasalign/numeric";

/** What the probes tell from a text's vector alone. `technical` is a term of any subject. */
export const PROBES = ["term", "technical", "general", "free", "stump", "name"] as const;

/** What has been learned of one pretrained model's vectors. */
export interface Space {
  readonly mean: Float32Array;
  /** A row for each direction in which all texts differ most, whatever their subject. Its length says how much to take out. */
  readonly common: Matrix;
  /** A row of weights for each of `PROBES`. */
  readonly probes: Matrix;
}

export function centred({ rows, columns, data }: Matrix, mean: Float32Array): Matrix {
  const result = createMatrix(rows, columns);
  for (let start = 0; start < data.length; start += columns) {
    for (let axis = 0; axis < columns; axis++) result.data[start + axis] = data[start + axis] - mean[axis];
  }
  return result;
}

/** For each vector, what the probes say, and its direction once the common ones are damped (after Mu and Viswanath 2018). */
export function readVectors(vectors: Matrix, { mean, common, probes }: Space): { probed: Matrix; directions: Matrix } {
  const own = centred(vectors, mean);
  const probed = multiply(own, probes, { transposeB: true });
  const { data } = multiply(multiply(own, common, { transposeB: true }), common);
  for (let at = 0; at < data.length; at++) own.data[at] -= data[at];
  return { probed, directions: normaliseRows(own) };
}
