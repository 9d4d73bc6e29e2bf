import type { SparseMatrix } from "@phrasalign/numeric";
import { addTo, type Seed } from "./dictionary.js";
import { logShareOf, type Words } from "./pair-features.js";
import { mapPairs, type Signal, shortlistOf } from "./signal.js";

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

/** The mutual best pairs of a signal that needs no seed. A word that is far rarer on one side is a false friend or a quotation. */
export function firstPairs(signal: Signal, source: Words, target: Words, least: number): Seed {
  const [rows, columns] = [source.lemmas.length, target.lemmas.length];
  const shortlist = shortlistOf([signal], rows);
  const scores = signal.score(shortlist);
  const values = mapPairs(shortlist, (row, column, at) => {
    const gap = Math.abs(logShareOf(source, row) - logShareOf(target, column));
    return gap < 2.5 ? scores[at] - 0.02 * gap : 0;
  });
  return mutualBest({ rows, columns, ...shortlist, values }, least);
}

export function mergeSeeds(...seeds: Seed[]): Seed {
  const all: Seed = new Map();
  for (const seed of seeds) for (const [row, columns] of seed) for (const column of columns) addTo(all, row, column);
  return all;
}
