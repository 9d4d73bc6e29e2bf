// Steps of training that take one pass over memory here, and a dozen as single operations.
import { requireId } from "../checks.js";
import type { Heap } from "./heap.js";

/** The addresses of tensors of one size. Each starts a block of the heap, whose padding the kernel may write. */
export type AmsGradOperands = Readonly<Record<"weight" | "gradient" | "mean" | "square" | "peak", number>>;
export type AmsGradRates = Readonly<Record<"meanDecay" | "squareDecay" | "epsilon" | "step", number>>;

/**
 * In place: mean ← meanDecay·mean + gradient, square ← squareDecay·square + gradient², peak ← max(peak, square), and
 * weight ← weight − step·mean / (√peak + epsilon).
 */
export function amsGrad(heap: Heap, length: number, at: AmsGradOperands, rates: AmsGradRates): void {
  const { meanDecay, squareDecay, epsilon, step } = rates;
  const args = [at.weight, at.gradient, at.mean, at.square, at.peak, meanDecay, squareDecay, epsilon, step];
  heap.run("amsGrad", args, Math.ceil(length / 4), 4 * length);
}

/** One position of an LSTM. Each address has `rows` rows of `units` entries, or of four times as many for gates. */
export interface LstmPosition {
  readonly rows: number;
  readonly units: number;
  /** Input, forget, candidate and output. */
  readonly gates: number;
  readonly earlierCells: number;
  readonly cells: number;
}

/** The cost of one unit, in entries of an elementwise operation. */
const UNIT_COST = 16;

/** Adds `inputs` and `bias` to the gates, which hold the recurrent product, and activates them. Sets the cells and states. */
export function lstmForward(
  heap: Heap,
  { rows, units, gates, earlierCells, cells }: LstmPosition,
  { inputs, bias, states }: Readonly<Record<"inputs" | "bias" | "states", number>>,
): void {
  heap.run("lstmForward", [units, gates, inputs, bias, earlierCells, cells, states], rows, UNIT_COST * rows * units);
}

/**
 * `of` holds gradients. From those of this position's `outputs`, and of the `states` and `cells` that it handed on, this
 * sets that of the `gates` before their activation. That of `cells` becomes that of the earlier cells.
 */
export function lstmBackward(
  heap: Heap,
  { rows, units, gates, earlierCells, cells }: LstmPosition,
  of: Readonly<Record<"outputs" | "states" | "cells" | "gates", number>>,
): void {
  const args = [units, gates, earlierCells, cells, of.outputs, of.states, of.cells, of.gates];
  heap.run("lstmBackward", args, rows, UNIT_COST * rows * units);
}

/**
 * For each row of `scores`, plus the one row of `bias`: its target's cross-entropy under the softmax into `losses`, and
 * that loss's gradient into `slopes`. Throws a `RangeError` on a target out of range.
 */
export function crossEntropy(
  heap: Heap,
  [rows, columns]: readonly number[],
  at: Readonly<Record<"scores" | "bias" | "targets" | "losses" | "slopes", number>>,
): void {
  for (const target of heap.integers(at.targets, rows)) requireId("Column", target, columns);
  heap.run("crossEntropy", [columns, at.scores, at.bias, at.targets, at.losses, at.slopes], rows, 6 * rows * columns);
}
