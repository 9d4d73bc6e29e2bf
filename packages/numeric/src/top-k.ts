import { BLOCK, blockMultiplier, PRODUCT_REGIONS } from "./block-product.js";
import type { Task } from "./job.js";
import type { Matrix } from "./matrix.js";
import {
  allocateNeighbours,
  finishSelection,
  type Neighbours,
  selectionRegions,
  startSelection,
  type TopKOptions,
} from "./neighbours.js";
import { reserveScratch } from "./scratch.js";
import { runTiles, threadsFor } from "./threads.js";

interface Search {
  readonly queries: Matrix;
  readonly keys: Matrix;
  readonly bias: Float32Array | undefined;
  readonly result: Neighbours;
  readonly tileRows: number;
}

/**
 * The `k` keys with the highest query·key + bias[key] for each query, without ever holding queries × keys.
 * `k` is clamped to the number of keys. A key whose score is NaN is left out.
 */
export function topK(queries: Matrix, keys: Matrix, k: number, options: TopKOptions = {}): Neighbours {
  const result = allocateNeighbours(queries, keys, k, options);
  if (result.ids.length === 0) return result;
  const threads = threadsFor(queries.rows * keys.rows * (1 + keys.columns / 8));
  // Tiles of equal size, as many for each thread; a tile packs every key, so a thin one would be mostly packing.
  const rounds = Math.ceil(queries.rows / (BLOCK * threads));
  const tileRows = Math.max(32, Math.ceil(queries.rows / (rounds * threads)));
  const search = { queries, keys, bias: options.bias, result, tileRows };
  runTiles(topKTask, search, Math.ceil(queries.rows / tileRows), threads);
  return result;
}

/** A tile is a run of queries against every key. */
export const topKTask: Task<Search> = {
  name: "topK",
  prepare({ queries, keys, bias, result, tileRows }) {
    const { k } = result;
    const scratch = reserveScratch({ ...PRODUCT_REGIONS, ...selectionRegions(tileRows, keys.rows, k) });
    const { kernels, at } = scratch;
    const left = { matrix: queries, depthMajor: false };
    const multiplyBlock = blockMultiplier(scratch, left, { matrix: keys, depthMajor: false }, tileRows);
    startSelection(scratch, keys.rows, bias);
    return (tile) => {
      const first = tile * tileRows;
      for (let key = 0; key < keys.rows; key += BLOCK) {
        const { rows, columns, stride } = multiplyBlock(first, key);
        for (let i = 0; i < rows; i++) {
          kernels.offer(at.heaps + 8 * k * i, k, at.product + 4 * stride * i, at.bias + 4 * key, columns, key, false);
        }
      }
      finishSelection(scratch, result, first, Math.min(tileRows, queries.rows - first));
    };
  },
};
