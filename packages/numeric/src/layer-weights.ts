import type { Matrix } from "./matrix.js";

/** y = x·weightᵀ + bias: `weight` has a row for each output. */
export interface Linear {
  readonly weight: Matrix;
  readonly bias: Float32Array;
}

/** The parameters of a layer normalisation. */
export interface Norm {
  readonly gain: Float32Array;
  readonly bias: Float32Array;
}
