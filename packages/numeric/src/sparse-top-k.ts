import type { Task } from "./job.js";
import {
  allocateNeighbours,
  finishSelection,
  type Neighbours,
  selectionRegions,
  startSelection,
  type TopKOptions,
} from "./neighbours.js";
import { reserveScratch, type Scratch } from "./scratch.js";
import { type SparseMatrix, transposeSparse } from "./sparse-matrix.js";
import { runTiles, threadsFor } from "./threads.js";

const TILE_ROWS = 16;

/** A column that at least this share of the keys has is quicker to add whole, with SIMD, than entry by entry. */
const DENSE_SHARE = 1 / 8;

/** Keys in a slab of dense columns, as `assembly/accumulation.ts` reads it. */
const SLAB = 24;

interface Search {
  readonly queries: SparseMatrix;
  /** The keys, transposed. */
  readonly index: SparseMatrix;
  readonly bias: Float32Array | undefined;
  readonly result: Neighbours;
}

/**
 * `topK` for sparse rows. A key whose product with the query is 0, as when they share no column, is left out whatever
 * its bias, so a query may have empty slots.
 */
export function sparseTopK(
  queries: SparseMatrix,
  keys: SparseMatrix,
  k: number,
  options: TopKOptions = {},
): Neighbours {
  const result = allocateNeighbours(queries, keys, k, options);
  if (result.ids.length === 0) return result;
  const search = { queries, index: transposeSparse(keys), bias: options.bias, result };
  runTiles(sparseTopKTask, search, Math.ceil(queries.rows / TILE_ROWS), threadsFor(2 * queries.rows * keys.rows));
  return result;
}

/** A tile is a run of queries, each summed into one dense row of products. */
export const sparseTopKTask: Task<Search> = {
  name: "sparseTopK",
  prepare({ queries: { rows, rowStarts, columnIds, values }, index, bias, result }) {
    const { k } = result;
    const keys = index.columns;
    const placement = placeColumns(index);
    const { offsets, isDense, slabCount, slabLength } = placement;
    // The spare cache line keeps the rows of sums from falling into the same cache sets.
    const stride = 4 * SLAB * slabCount + 64;
    const scratch = reserveScratch({
      slabs: 4 * slabCount * slabLength,
      postings: 4 * placement.postingsLength,
      terms: 8 * TILE_ROWS * (slabLength / SLAB),
      bounds: 4 * (TILE_ROWS + 1),
      sums: TILE_ROWS * stride,
      ...selectionRegions(TILE_ROWS, keys, k),
    });
    const { kernels, at, f32, i32 } = scratch;
    loadColumns(scratch, index, placement);
    startSelection(scratch, keys, bias);

    function sumDenseColumns(first: number, count: number): void {
      let term = at.terms / 4;
      i32[at.bounds / 4] = at.terms;
      for (let i = 0; i < count; i++) {
        for (let entry = rowStarts[first + i]; entry < rowStarts[first + i + 1]; entry++) {
          if (!isDense[columnIds[entry]]) continue;
          i32[term++] = 4 * offsets[columnIds[entry]];
          f32[term++] = values[entry];
        }
        i32[at.bounds / 4 + i + 1] = 4 * term;
      }
      kernels.sumColumns(at.sums, stride, at.slabs, slabCount, 4 * slabLength, at.bounds, count);
    }

    function addSparseColumns(sums: number, query: number): void {
      for (let entry = rowStarts[query]; entry < rowStarts[query + 1]; entry++) {
        const column = columnIds[entry];
        if (isDense[column]) continue;
        const count = index.rowStarts[column + 1] - index.rowStarts[column];
        kernels.addPostings(sums, at.postings + 4 * offsets[column], count, values[entry]);
      }
    }

    return (tile) => {
      const first = tile * TILE_ROWS;
      const count = Math.min(TILE_ROWS, rows - first);
      sumDenseColumns(first, count);
      for (let i = 0; i < count; i++) {
        addSparseColumns(at.sums + i * stride, first + i);
        kernels.offer(at.heaps + 8 * k * i, k, at.sums + i * stride, at.bias, keys, 0, true);
      }
      finishSelection(scratch, result, first, count);
    };
  },
};

/** Where the columns lie in scratch memory. Offsets and lengths count floats. */
interface Placement {
  readonly isDense: Uint8Array;
  /** Where a dense column starts in each slab, or a sparse one among the postings. */
  readonly offsets: Uint32Array;
  readonly slabCount: number;
  readonly slabLength: number;
  readonly postingsLength: number;
}

function placeColumns({ rows, columns: keys, rowStarts }: SparseMatrix): Placement {
  const slabCount = Math.ceil(keys / SLAB);
  const isDense = new Uint8Array(rows);
  const offsets = new Uint32Array(rows);
  let slabLength = 0;
  let postingsLength = 0;
  for (let column = 0; column < rows; column++) {
    const count = rowStarts[column + 1] - rowStarts[column];
    if (count >= DENSE_SHARE * SLAB * slabCount) {
      isDense[column] = 1;
      offsets[column] = slabLength;
      slabLength += SLAB;
    } else {
      offsets[column] = postingsLength;
      postingsLength += 2 * count;
    }
  }
  return { isDense, offsets, slabCount, slabLength, postingsLength };
}

function loadColumns(
  { at, f32, i32 }: Scratch<"slabs" | "postings">,
  { rows, rowStarts, columnIds, values }: SparseMatrix,
  { isDense, offsets, slabCount, slabLength }: Placement,
): void {
  const slabs = f32.subarray(at.slabs / 4, at.slabs / 4 + slabCount * slabLength).fill(0);
  for (let column = 0; column < rows; column++) {
    let posting = at.postings / 4 + offsets[column];
    for (let entry = rowStarts[column]; entry < rowStarts[column + 1]; entry++) {
      const key = columnIds[entry];
      if (isDense[column]) {
        slabs[Math.floor(key / SLAB) * slabLength + offsets[column] + (key % SLAB)] = values[entry];
      } else {
        i32[posting++] = 4 * key;
        f32[posting++] = values[entry];
      }
    }
  }
}
