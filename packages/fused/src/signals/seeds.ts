import type { Both, DictionaryEntry } from "@phrasalign/model";
import type { SparseMatrix } from "@phrasalign/numeric";
import { logShareOf } from "./pair-features.js";
import type { Evidence, Seed } from "./signal.js";
import { mapPairs, type Similarity, shortlistOf } from "./similarity.js";

export function addPair(seed: Seed, row: number, column: number): void {
  const columns = seed.get(row);
  if (!columns) seed.set(row, [column]);
  else if (!columns.includes(column)) columns.push(column);
}

/** The word-for-word entries among the `rows` commonest source words and the `columns` commonest target words. */
export function seedOf(entries: readonly DictionaryEntry[], rows: number, columns: number): Seed {
  const seed: Seed = new Map();
  for (const { source, target } of entries) {
    const [[{ id: row }], [{ id: column }]] = [source, target];
    const single = source.length === 1 && target.length === 1;
    if (single && row >= 0 && row < rows && column >= 0 && column < columns) addPair(seed, row, column);
  }
  return seed;
}

/** The seed, and with no translation each word whose listed ones are all missing from those target words. */
export function labelsOf(entries: readonly DictionaryEntry[], rows: number, columns: number): Seed {
  const listed = entries.filter(({ source }) => source.length === 1 && source[0].id >= 0 && source[0].id < rows);
  return new Map([
    ...listed.map(({ source }): [number, number[]] => [source[0].id, []]),
    ...seedOf(entries, rows, columns),
  ]);
}

/** The pairs that reach `least` and that neither word has a better rival for. */
export function mutualBest({ rows, columns, rowStarts, columnIds, values }: SparseMatrix, least: number): Seed {
  const columnBest = new Float32Array(columns);
  for (let at = 0; at < values.length; at++)
    columnBest[columnIds[at]] = Math.max(columnBest[columnIds[at]], values[at]);
  const pairs: Seed = new Map();
  for (let row = 0; row < rows; row++) {
    let best = rowStarts[row];
    for (let at = best; at < rowStarts[row + 1]; at++) if (values[at] > values[best]) best = at;
    const found = best < rowStarts[row + 1] && values[best] >= least && values[best] === columnBest[columnIds[best]];
    if (found) pairs.set(row, [columnIds[best]]);
  }
  return pairs;
}

/** In nats. A word that is twelve times rarer on one side is a false friend or a quotation. */
const WIDEST_GAP = 2.5;
/** Small, so that frequency only settles near ties. */
const GAP_COST = 0.02;

/** The mutual best pairs of a similarity that needs no seed. */
export function firstPairs(similarity: Similarity, [source, target]: Both<Evidence>, least: number): Seed {
  const [rows, columns] = [source.vectors.rows, target.vectors.rows];
  const shortlist = shortlistOf([similarity], rows);
  const scores = similarity.score(shortlist);
  const values = mapPairs(shortlist, (row, column, at) => {
    const gap = Math.abs(logShareOf(source, row) - logShareOf(target, column));
    return gap < WIDEST_GAP ? scores[at] - GAP_COST * gap : 0;
  });
  return mutualBest({ rows, columns, ...shortlist, values }, least);
}

export function mergeSeeds(...seeds: Seed[]): Seed {
  const all: Seed = new Map();
  for (const seed of seeds) for (const [row, columns] of seed) for (const column of columns) addPair(all, row, column);
  return all;
}
