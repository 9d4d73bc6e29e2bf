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
import { roundUp } from "./wasm.js";

const TILE_ROWS = 64;

/** A column that at least this share of the keys has is quicker to add whole, with SIMD, than entry by entry. */
const DENSE_SHARE = 1 / 8;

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
    const { offsets, isDense, denseLength } = placement;
    const scratch = reserveScratch({
      columns: 4 * offsets[index.rows],
      terms: 8 * index.rows,
      sums: 4 * denseLength,
      ...selectionRegions(TILE_ROWS, keys, k),
    });
    const { kernels, at, f32, i32 } = scratch;
    loadColumns(scratch, index, placement);
    startSelection(scratch, keys, bias);

    function sumProducts(query: number): void {
      let terms = 0;
      for (let entry = rowStarts[query]; entry < rowStarts[query + 1]; entry++) {
        if (!isDense[columnIds[entry]]) continue;
        const term = at.terms / 4 + 2 * terms++;
        i32[term] = at.columns + 4 * offsets[columnIds[entry]];
        f32[term + 1] = values[entry];
      }
      kernels.sumColumns(at.sums, denseLength, at.terms, terms);
      for (let entry = rowStarts[query]; entry < rowStarts[query + 1]; entry++) {
        const column = columnIds[entry];
        if (isDense[column]) continue;
        const count = index.rowStarts[column + 1] - index.rowStarts[column];
        kernels.addPostings(at.sums, at.columns + 4 * offsets[column], count, values[entry]);
      }
    }

    return (tile) => {
      const first = tile * TILE_ROWS;
      const count = Math.min(TILE_ROWS, rows - first);
      for (let i = 0; i < count; i++) {
        sumProducts(first + i);
        kernels.offer(at.heaps + 8 * k * i, k, at.sums, at.bias, keys, 0, true);
      }
      finishSelection(scratch, result, first, count);
    };
  },
};

interface Placement {
  /** Where each column starts, in floats, and last where all end. */
  readonly offsets: Float64Array;
  readonly isDense: Uint8Array;
  readonly denseLength: number;
}

function placeColumns({ rows, columns: keys, rowStarts }: SparseMatrix): Placement {
  const denseLength = roundUp(keys, 32);
  const offsets = new Float64Array(rows + 1);
  const isDense = new Uint8Array(rows);
  for (let column = 0; column < rows; column++) {
    const count = rowStarts[column + 1] - rowStarts[column];
    isDense[column] = count >= DENSE_SHARE * denseLength ? 1 : 0;
    // The spare cache line keeps dense columns from falling into the same cache sets.
    offsets[column + 1] = offsets[column] + (isDense[column] ? denseLength + 16 : roundUp(2 * count, 4));
  }
  return { offsets, isDense, denseLength };
}

function loadColumns(
  { at, f32, i32 }: Scratch<"columns">,
  { rows, rowStarts, columnIds, values }: SparseMatrix,
  { offsets, isDense, denseLength }: Placement,
): void {
  for (let column = 0; column < rows; column++) {
    const start = at.columns / 4 + offsets[column];
    const end = rowStarts[column + 1];
    if (isDense[column]) {
      f32.fill(0, start, start + denseLength);
      for (let entry = rowStarts[column]; entry < end; entry++) f32[start + columnIds[entry]] = values[entry];
    } else {
      for (let entry = rowStarts[column], posting = start; entry < end; entry++, posting += 2) {
        i32[posting] = 4 * columnIds[entry];
        f32[posting + 1] = values[entry];
      }
    }
  }
}
