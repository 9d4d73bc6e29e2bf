import { accelerate } from "./accelerator.js";
import { BLOCK, blockMultiplier, PRODUCT_REGIONS } from "./block-product.js";
import type { Task } from "./job.js";
import { type Matrix, selectRows } from "./matrix.js";
import {
  allocateNeighbours,
  finishSelection,
  type Neighbours,
  selectionRegions,
  startSelection,
  type TopKOptions,
} from "./neighbours.js";
import { rescore } from "./rescore.js";
import { reserveScratch } from "./scratch.js";
import { runTiles, threadsFor } from "./threads.js";

/** A device is asked only if there are this many keys for each one that it lists, since the CPU scores those again. */
const KEYS_PER_LISTED = 64;

interface Search {
  readonly queries: Matrix;
  readonly keys: Matrix;
  readonly bias: Float32Array | undefined;
  readonly result: Neighbours;
  readonly tileRows: number;
}

/**
 * The `k` keys with the highest query·key + bias[key] for each query, without ever holding queries × keys.
 * `k` is clamped to the number of keys. A key whose score is NaN is left out. An accelerator changes no bit of it.
 */
export function topK(queries: Matrix, keys: Matrix, k: number, options: TopKOptions = {}): Neighbours {
  const result = allocateNeighbours(queries, keys, k, options);
  if (result.ids.length === 0) return result;
  const { bias } = options;
  const shortlist = shortlistOnDevice(queries, keys, result.k, bias);
  if (shortlist === undefined) return searchAll(queries, keys, bias, result);
  const doubtful = rescore({ queries, keys, bias, shortlist, result });
  if (doubtful.length === 0) return result;
  const rest = selectRows(queries, doubtful);
  const found = searchAll(rest, keys, bias, allocateNeighbours(rest, keys, k, options));
  for (const [i, query] of doubtful.entries()) {
    result.ids.set(found.ids.subarray(i * k, (i + 1) * k), query * k);
    result.scores.set(found.scores.subarray(i * k, (i + 1) * k), query * k);
  }
  return result;
}

function shortlistOnDevice(queries: Matrix, keys: Matrix, k: number, bias?: Float32Array): Neighbours | undefined {
  const listed = k + 6 + Math.ceil(k / 8);
  if (keys.rows < KEYS_PER_LISTED * listed) return undefined;
  const size = {
    multiplications: queries.rows * keys.data.length,
    floats: queries.data.length + keys.data.length + 2 * queries.rows * listed,
  };
  return accelerate("shortlist", size, () => ({
    queries,
    keys,
    bias,
    result: allocateNeighbours(queries, keys, listed, {}),
  }));
}

function searchAll(queries: Matrix, keys: Matrix, bias: Float32Array | undefined, result: Neighbours): Neighbours {
  const threads = threadsFor(queries.rows * keys.rows * (1 + keys.columns / 8));
  // Tiles of equal size, as many for each thread; a tile packs every key, so a thin one would be mostly packing.
  const rounds = Math.ceil(queries.rows / (BLOCK * threads));
  const tileRows = Math.max(32, Math.ceil(queries.rows / (rounds * threads)));
  const search = { queries, keys, bias, result, tileRows };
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
