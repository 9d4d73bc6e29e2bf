import { CSLS_NEIGHBOURS, hubness } from "@phrasalign/bwe";
import {
  firstRows,
  type Matrix,
  type Neighbours,
  pairProducts,
  type Shortlist,
  type SparseMatrix,
  sliceRows,
  sparsePairProducts,
  sparseTopK,
  topK,
} from "@phrasalign/numeric";

/** A measure of two words that can also be searched. */
export interface Similarity {
  readonly name: string;
  /** Each source word's best targets by this evidence. */
  readonly forward: Neighbours;
  /** Each target word's best sources, if they were searched. */
  readonly backward?: Neighbours;
  /** The evidence for each pair of a shortlist: higher is likelier. */
  score(shortlist: Shortlist): Float32Array;
  /** Whether a pair scores high for nothing, and so is no rival of the others. */
  isTrivial?(row: number, column: number): boolean;
}

/** Calls `value` for each pair of a shortlist, in order. */
export function mapPairs(
  shortlist: Shortlist,
  value: (row: number, column: number, at: number) => number,
): Float32Array {
  const { rowStarts, columnIds } = shortlist;
  const values = new Float32Array(columnIds.length);
  for (let row = 0, at = 0; row + 1 < rowStarts.length; row++) {
    for (; at < rowStarts[row + 1]; at++) values[at] = value(row, columnIds[at], at);
  }
  return values;
}

interface Space<Vectors> {
  search(queries: Vectors, keys: Vectors, k: number, options?: { bias?: Float32Array }): Neighbours;
  products(queries: Vectors, keys: Vectors, shortlist: Shortlist): Float32Array;
}

// A shortlist may stop before the last source word.
export const DENSE: Space<Matrix> = {
  search: topK,
  products: (queries, keys, shortlist) =>
    pairProducts(sliceRows(queries, 0, shortlist.rowStarts.length - 1), keys, shortlist),
};
export const SPARSE: Space<SparseMatrix> = {
  search: sparseTopK,
  products: (queries, keys, shortlist) =>
    sparsePairProducts(firstRows(queries, shortlist.rowStarts.length - 1), keys, shortlist),
};

/** The targets that a search proposes for each word. With every signal, a shortlist then has some 50. */
const PROPOSED = 12;

/** The cosine of unit vectors, less half the target's hubness: CSLS (Conneau et al. 2018) up to a constant in each row. */
export function cslsSimilarity<Vectors extends { rows: number }>(
  name: string,
  space: Space<Vectors>,
  [source, target]: readonly [Vectors, Vectors],
): Similarity {
  const backward = space.search(target, source, CSLS_NEIGHBOURS);
  const bias = hubness(backward, target.rows).map((mean) => -mean / 2);
  return {
    name,
    forward: space.search(source, target, PROPOSED, { bias }),
    backward,
    score(shortlist) {
      const cosines = space.products(source, target, shortlist);
      return mapPairs(shortlist, (_row, column, at) => cosines[at] + bias[column]);
    },
  };
}

/** How many of each target word's best sources get that target on their shortlist. */
const BACKWARD_PLACES = 2;

/** Each source word's targets that some similarity proposes. */
export function shortlistOf(similarities: readonly Similarity[], rows: number): Shortlist {
  const proposed: number[][] = Array.from({ length: rows }, () => []);
  for (const { forward, backward } of similarities) {
    forward.ids.subarray(0, rows * forward.k).forEach((column, at) => {
      if (column >= 0) proposed[Math.floor(at / forward.k)].push(column);
    });
    backward?.ids.forEach((row, at) => {
      if (row >= 0 && row < rows && at % backward.k < BACKWARD_PLACES) proposed[row].push(Math.floor(at / backward.k));
    });
  }
  const rowStarts = new Uint32Array(rows + 1);
  const columnIds = new Uint32Array(proposed.reduce((sum, columns) => sum + columns.length, 0));
  let size = 0;
  for (const [row, columns] of proposed.entries()) {
    for (const column of Uint32Array.from(columns).sort()) {
      if (size === rowStarts[row] || columnIds[size - 1] !== column) columnIds[size++] = column;
    }
    rowStarts[row + 1] = size;
  }
  return { rowStarts, columnIds: columnIds.slice(0, size) };
}
