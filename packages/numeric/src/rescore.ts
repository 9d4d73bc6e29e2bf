import { BLOCK, blockMultiplier, PRODUCT_REGIONS } from "./block-product.js";
import type { Task } from "./job.js";
import { type Matrix, rowOf } from "./matrix.js";
import { finishSelection, type Neighbours, selectionRegions, startSelection } from "./neighbours.js";
import { reserveScratch } from "./scratch.js";
import { runTiles, threadsFor } from "./threads.js";

const TILE_ROWS = 64;

interface Rescoring {
  readonly queries: Matrix;
  readonly keys: Matrix;
  readonly bias: Float32Array | undefined;
  /** More keys for each query than the result has, as a device scored them. */
  readonly shortlist: Neighbours;
  readonly result: Neighbours;
}

/**
 * Fills the result from the shortlist, with the very scores of `topK`. Returns the queries for which a key off the
 * list might still belong in it, given how far two float32 sums can differ (Higham 2002, section 3.1).
 */
export function rescore(rescoring: Rescoring): number[] {
  const { queries, keys, bias, shortlist, result } = rescoring;
  runTiles(
    rescoreTask,
    rescoring,
    Math.ceil(queries.rows / TILE_ROWS),
    threadsFor(shortlist.ids.length * keys.columns),
  );
  let longest = bias?.some(Number.isNaN) ? Number.NaN : 0;
  for (let key = 0; key < keys.rows; key++) longest = Math.max(longest, lengthOf(rowOf(keys, key)));
  return [...new Array(queries.rows).keys()].filter((query) => {
    const last = (query + 1) * result.k - 1;
    const cut = shortlist.scores[(query + 1) * shortlist.k - 1];
    const error = 2 ** -23 * ((keys.columns + 2) * lengthOf(rowOf(queries, query)) * longest + 2 * Math.abs(cut));
    return !(result.ids[last] >= 0 && result.scores[last] > cut + error);
  });
}

function lengthOf(row: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < row.length; i++) sum += row[i] * row[i];
  return Math.sqrt(sum);
}

/** A tile is a run of queries, each against its own keys. */
export const rescoreTask: Task<Rescoring> = {
  name: "rescore",
  prepare({ queries, keys, bias, shortlist, result }) {
    const { k } = result;
    const { columns } = keys;
    const scratch = reserveScratch({ ...PRODUCT_REGIONS, ...selectionRegions(TILE_ROWS, keys.rows, k) });
    const { kernels, at } = scratch;
    const data = new Float32Array(shortlist.k * columns);
    startSelection(scratch, keys.rows, bias);
    return (tile) => {
      const first = tile * TILE_ROWS;
      const count = Math.min(TILE_ROWS, queries.rows - first);
      for (let i = 0; i < count; i++) {
        const listed = shortlist.ids.subarray((first + i) * shortlist.k, (first + i + 1) * shortlist.k);
        const ids = listed.filter((id) => id >= 0 && id < keys.rows);
        for (const [row, id] of ids.entries()) data.set(rowOf(keys, id), row * columns);
        const own = { matrix: { rows: ids.length, columns, data }, depthMajor: false };
        const multiplyBlock = blockMultiplier(scratch, { matrix: queries, depthMajor: false }, own, 1);
        for (const [row, id] of ids.entries()) {
          if (row % BLOCK === 0) multiplyBlock(first + i, row);
          kernels.offer(at.heaps + 8 * k * i, k, at.product + 4 * (row % BLOCK), at.bias + 4 * id, 1, id, false);
        }
      }
      finishSelection(scratch, result, first, count);
    };
  },
};
