import { requireEqual, requireInteger } from "./checks.js";
import type { Scratch } from "./scratch.js";
import { sharedWords } from "./shared-memory.js";

/** `k` keys for each query, best first, ties to the lower id. Empty slots come last, with id −1 and score 0. */
export interface Neighbours {
  readonly k: number;
  readonly ids: Int32Array;
  readonly scores: Float32Array;
}

export interface TopKOptions {
  /** One number for each key, added to its scores. */
  readonly bias?: Float32Array;
}

interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** Checks the arguments of a search, and makes room for its result. */
export function allocateNeighbours(queries: Shape, keys: Shape, wanted: number, { bias }: TopKOptions): Neighbours {
  requireEqual("The columns of the queries and of the keys", queries.columns, keys.columns);
  if (bias) requireEqual("The numbers of keys and of biases", keys.rows, bias.length);
  const k = Math.min(wanted, keys.rows);
  requireInteger("k", k, 0);
  const slots = queries.rows * k;
  return { k, ids: new Int32Array(sharedWords(slots)), scores: new Float32Array(sharedWords(slots)) };
}

/** The scratch regions, in bytes, to select for `queries` rows at a time. */
export function selectionRegions(queries: number, keys: number, k: number): Record<SelectionRegion, number> {
  return { heaps: 8 * k * queries, ids: 4 * k * queries, scores: 4 * k * queries, bias: 4 * keys };
}

type SelectionRegion = "heaps" | "ids" | "scores" | "bias";

/** Empties the heaps and loads the bias. */
export function startSelection({ at, f32 }: Scratch<SelectionRegion>, keys: number, bias?: Float32Array): void {
  f32.fill(0, at.heaps / 4, at.ids / 4);
  if (bias) f32.set(bias, at.bias / 4);
  else f32.fill(0, at.bias / 4, at.bias / 4 + keys);
}

/** Moves the first `count` heaps into the result, from query `first` on, and leaves them empty. */
export function finishSelection(
  { kernels, at, f32, i32 }: Scratch<SelectionRegion>,
  { k, ids, scores }: Neighbours,
  first: number,
  count: number,
): void {
  for (let i = 0; i < count; i++) kernels.drain(at.heaps + 8 * k * i, k, at.ids + 4 * k * i, at.scores + 4 * k * i);
  ids.set(i32.subarray(at.ids / 4, at.ids / 4 + count * k), first * k);
  scores.set(f32.subarray(at.scores / 4, at.scores / 4 + count * k), first * k);
}
