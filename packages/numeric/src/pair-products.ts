import { requireEqual, requireId, requireOffsets } from "./checks.js";
import type { Task } from "./job.js";
import type { Matrix } from "./matrix.js";
import { sharedWords } from "./shared-memory.js";
import type { SparseMatrix } from "./sparse-matrix.js";
import { runTiles, threadsFor } from "./threads.js";

/** Query row i is paired with the key rows `columnIds[rowStarts[i]]` up to `columnIds[rowStarts[i + 1]]`. */
export interface Shortlist {
  readonly rowStarts: Uint32Array;
  readonly columnIds: Uint32Array;
}

interface Pairs<Rows> {
  readonly queries: Rows;
  readonly keys: Rows;
  readonly shortlist: Shortlist;
  readonly result: Float32Array;
}

const TILE_ROWS = 64;

/** The dot product of each listed pair, in the order of `columnIds`. Keys may come in any order, and repeat. */
export function pairProducts(queries: Matrix, keys: Matrix, shortlist: Shortlist): Float32Array {
  return runPairs(pairProductsTask, queries, keys, shortlist, keys.columns);
}

/** `pairProducts` for sparse rows. A pair with no shared column gives 0. */
export function sparsePairProducts(queries: SparseMatrix, keys: SparseMatrix, shortlist: Shortlist): Float32Array {
  return runPairs(sparsePairProductsTask, queries, keys, shortlist, keys.values.length / Math.max(1, keys.rows));
}

function runPairs<Rows extends Matrix | SparseMatrix>(
  task: Task<Pairs<Rows>>,
  queries: Rows,
  keys: Rows,
  { rowStarts, columnIds }: Shortlist,
  costOfPair: number,
): Float32Array {
  requireEqual("The columns of the queries and of the keys", queries.columns, keys.columns);
  requireEqual("The rows of the queries and of the shortlist", queries.rows, rowStarts.length - 1);
  requireOffsets("The shortlist's rowStarts", rowStarts, columnIds.length);
  const result = new Float32Array(sharedWords(columnIds.length));
  const pairs = { queries, keys, shortlist: { rowStarts, columnIds }, result };
  runTiles(task, pairs, Math.ceil(queries.rows / TILE_ROWS), threadsFor(result.length * costOfPair));
  return result;
}

function byQuery(queries: number, runQuery: (query: number) => void): (tile: number) => void {
  return (tile) => {
    const end = Math.min(queries, (tile + 1) * TILE_ROWS);
    for (let query = tile * TILE_ROWS; query < end; query++) runQuery(query);
  };
}

/** Each key is read once for each pair, so copying it into WebAssembly memory would cost what SIMD saves. */
export const pairProductsTask: Task<Pairs<Matrix>> = {
  name: "pairProducts",
  prepare: ({ queries, keys, shortlist: { rowStarts, columnIds }, result }) =>
    byQuery(queries.rows, (query) => {
      for (let pair = rowStarts[query]; pair < rowStarts[query + 1]; pair++) {
        requireId("Key", columnIds[pair], keys.rows);
        result[pair] = dot(queries.data, query * keys.columns, keys.data, columnIds[pair] * keys.columns, keys.columns);
      }
    }),
};

/** The query is spread into a dense row, from which each of its keys gathers. */
export const sparsePairProductsTask: Task<Pairs<SparseMatrix>> = {
  name: "sparsePairProducts",
  prepare({ queries, keys, shortlist: { rowStarts, columnIds }, result }) {
    const spread = new Float32Array(queries.columns);
    return byQuery(queries.rows, (query) => {
      const start = queries.rowStarts[query];
      const end = queries.rowStarts[query + 1];
      for (let entry = start; entry < end; entry++) spread[queries.columnIds[entry]] = queries.values[entry];
      for (let pair = rowStarts[query]; pair < rowStarts[query + 1]; pair++) {
        requireId("Key", columnIds[pair], keys.rows);
        result[pair] = gather(spread, keys, columnIds[pair]);
      }
      for (let entry = start; entry < end; entry++) spread[queries.columnIds[entry]] = 0;
    });
  },
};

function dot(a: Float32Array, aStart: number, b: Float32Array, bStart: number, length: number): number {
  let even = 0;
  let odd = 0;
  let i = 0;
  for (; i + 1 < length; i += 2) {
    even += a[aStart + i] * b[bStart + i];
    odd += a[aStart + i + 1] * b[bStart + i + 1];
  }
  return even + odd + (i < length ? a[aStart + i] * b[bStart + i] : 0);
}

function gather(spread: Float32Array, { rowStarts, columnIds, values }: SparseMatrix, key: number): number {
  let sum = 0;
  for (let entry = rowStarts[key], end = rowStarts[key + 1]; entry < end; entry++) {
    sum += spread[columnIds[entry]] * values[entry];
  }
  return sum;
}
