import {
  type AmsGradRates,
  amsGrad,
  crossEntropy,
  type LstmPosition,
  lstmBackward,
  lstmForward,
} from "@phrasalign/numeric/tensor";
import type { FusedKernel } from "../fused-kernels.js";
import { tf } from "../tf.js";
import type { Kernel } from "./kernel.js";
import { multiplierBy } from "./products.js";
import type { Placed, SimdBackend } from "./simd-backend.js";

/** The sequences that reach each position. No count is above the one before. */
interface Counts {
  readonly counts: readonly number[];
}

/** `count` rows of a matrix from `start` on, in place. */
function rowsOf(backend: SimdBackend, matrix: tf.TensorInfo, start: number, count: number): Placed {
  const columns = matrix.shape[1];
  return { ...matrix, shape: [count, columns], address: backend.addressOf(matrix) + 4 * start * columns };
}

const zeros = (backend: SimdBackend, shape: number[]): Placed => backend.apply("copy", backend.create(shape), 0);

/** Each position, with its first row. The first one's earlier cells are at `noCells`. */
function positionsOf(
  backend: SimdBackend,
  counts: readonly number[],
  { gates, cells, noCells }: Record<"gates" | "cells" | "noCells", tf.TensorInfo>,
): (LstmPosition & { start: number })[] {
  let [start, earlierCells] = [0, backend.addressOf(noCells)];
  return counts.map((rows) => {
    const [ownGates, ownCells] = [gates, cells].map((matrix) => rowsOf(backend, matrix, start, rows).address);
    const position = { start, rows, units: cells.shape[1], gates: ownGates, earlierCells, cells: ownCells };
    [start, earlierCells] = [start + rows, ownCells];
    return position;
  });
}

export const TRAINING: Readonly<Record<FusedKernel, Kernel>> = {
  /** Changes `weight`, `mean`, `square` and `peak` in place, so no other tensor may share their data. */
  AmsGrad(backend, inputs, rates: AmsGradRates) {
    const gradient = backend.addressOf(inputs.gradient);
    const [weight, mean, square, peak] = ["weight", "mean", "square", "peak"].map((name) =>
      backend.addressToChange(inputs[name]),
    );
    amsGrad(backend.heap, tf.util.sizeFromShape(inputs.weight.shape), { weight, gradient, mean, square, peak }, rates);
    return [];
  },

  /** Gives each row's loss, and its gradient by the row's scores. */
  CrossEntropy(backend, inputs) {
    const { shape } = inputs.scores;
    const [losses, slopes] = [backend.create([shape[0], 1]), backend.create(shape)];
    const [scores, bias, targets] = ["scores", "bias", "targets"].map((name) => backend.addressOf(inputs[name]));
    crossEntropy(backend.heap, shape, { scores, bias, targets, losses: losses.address, slopes: slopes.address });
    return [losses, slopes];
  },

  /**
   * `inputs` has each row's share of the gates. `bias` and `first`, the state before the first position, have a row for
   * each sequence. Gives each row's state, the state before it, its gates and its cell.
   */
  Lstm(backend, { inputs, bias, weights, first }, { counts }: Counts) {
    const shape = [inputs.shape[0], weights.shape[0]];
    const [states, earlier, gates, cells] = [shape, shape, inputs.shape, shape].map((own) => backend.create(own));
    const noCells = zeros(backend, first.shape);
    const multiply = multiplierBy(backend, weights, { transposed: false, rows: shape[0] });
    let before = rowsOf(backend, first, 0, counts[0]);
    for (const position of positionsOf(backend, counts, { gates, cells, noCells })) {
      const part = (matrix: tf.TensorInfo): Placed => rowsOf(backend, matrix, position.start, position.rows);
      const own = part(earlier);
      multiply(position.gates, backend.apply("copy", own, { ...before, shape: own.shape }));
      before = part(states);
      const at = { inputs: part(inputs).address, bias: backend.addressOf(bias), states: before.address };
      lstmForward(backend.heap, position, at);
    }
    backend.disposeIntermediateTensorInfo(noCells);
    return [states, earlier, gates, cells];
  },

  /** From the gradient of the states, those of `inputs`, `bias` and `first`. */
  LstmGrad(backend, { gradient, weights, gates, cells }, { counts }: Counts) {
    const ofGates = backend.create(gates.shape);
    const [ofBias, ofStates, ofCells, noCells] = [gates, cells, cells, cells].map(({ shape }) =>
      zeros(backend, [counts[0], shape[1]]),
    );
    const multiply = multiplierBy(backend, weights, { transposed: true, rows: gates.shape[0] });
    for (const position of positionsOf(backend, counts, { gates, cells, noCells }).reverse()) {
      const [outputs, own] = [gradient, ofGates].map((all) => rowsOf(backend, all, position.start, position.rows));
      const of = { outputs: outputs.address, states: ofStates.address, cells: ofCells.address, gates: own.address };
      lstmBackward(backend.heap, position, of);
      multiply(ofStates.address, own);
      const sums = rowsOf(backend, ofBias, 0, position.rows);
      backend.apply("add", sums, sums, own);
    }
    for (const part of [ofCells, noCells]) backend.disposeIntermediateTensorInfo(part);
    return [ofGates, ofBias, ofStates];
  },
};
