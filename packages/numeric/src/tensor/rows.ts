import { requireId } from "../checks.js";
import type { Heap } from "./heap.js";

/** A tensor seen as outer × rows × inner, about the axis that is worked on. */
export interface Folded {
  readonly address: number;
  readonly outer: number;
  readonly rows: number;
  readonly inner: number;
}

/** Int32 entries in a heap. */
export interface Ids {
  readonly address: number;
  readonly count: number;
}

export type Reduction = "add" | "maximum" | "minimum";

/** Folds the rows, of which there is at least one, into outer × inner entries at `out`. NaN spreads. */
export function reduce(heap: Heap, operation: Reduction, out: number, { address, outer, rows, inner }: Folded): void {
  // A thread that took only a few columns would waste most of each cache line.
  const cost = inner > 1 && outer * inner < 1024 ? 0 : outer * rows * inner;
  heap.run("reduce", [heap.codeOf(operation), out, address, rows, inner], outer * inner, cost);
}

/** Copies the listed rows into outer × count × inner entries at `out`. Throws a `RangeError` on an id out of range. */
export function gather(heap: Heap, out: number, { address, outer, rows, inner }: Folded, ids: Ids): void {
  for (const id of heap.integers(ids.address, ids.count)) requireId("Row", id, rows);
  const units = outer * ids.count;
  heap.run("gather", [out, address, ids.address, ids.count, rows, 4 * inner], units, units * inner);
}

/** Sets each row of `out` to the sum of the rows at `from` that have its id. An id out of range is passed over. */
export function sumByIds(heap: Heap, out: Omit<Folded, "outer">, from: number, ids: Ids): void {
  const args = [out.address, from, ids.address, ids.count, out.inner];
  heap.run("scatterAdd", args, out.rows, (out.rows + ids.count) * out.inner);
}
