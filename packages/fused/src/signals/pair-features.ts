import type { Both } from "@phrasalign/model";
import type { Shortlist } from "@phrasalign/numeric";
import type { Evidence, Feature } from "./signal.js";
import { mapPairs, type Similarity } from "./similarity.js";

/** The logarithm of a word's share of its corpus. */
export function logShareOf({ contexts: { profiles } }: Evidence, word: number): number {
  return profiles.data[word * profiles.columns];
}

/** How far each pair stands above the best other pair of its group, or below the best. */
function margins(
  shortlist: Shortlist,
  scores: Float32Array,
  rivals: Float32Array,
  groups: number,
  byRow: boolean,
): Float32Array {
  const [best, second, result] = [new Float32Array(groups), new Float32Array(groups), new Float32Array(scores.length)];
  const { rowStarts, columnIds } = shortlist;
  for (let row = 0, at = 0; row + 1 < rowStarts.length; row++) {
    for (; at < rowStarts[row + 1]; at++) {
      const group = byRow ? row : columnIds[at];
      if (rivals[at] <= second[group]) continue;
      second[group] = Math.min(rivals[at], best[group]);
      best[group] = Math.max(rivals[at], best[group]);
    }
  }
  for (let row = 0, at = 0; row + 1 < rowStarts.length; row++) {
    for (; at < rowStarts[row + 1]; at++) {
      const group = byRow ? row : columnIds[at];
      result[at] = scores[at] - (rivals[at] === best[group] ? second[group] : best[group]);
    }
  }
  return result;
}

export const similarityNames = (name: string): string[] => [name, `${name}: row margin`, `${name}: column margin`];

/** A similarity's score, and its margin over the rivals for the same source word and for the same target word. */
export function similarityFeatures(similarity: Similarity, shortlist: Shortlist, columns: number): Feature[] {
  const scores = similarity.score(shortlist);
  const { isTrivial } = similarity;
  const rivals = isTrivial
    ? mapPairs(shortlist, (row, column, at) => (isTrivial(row, column) ? 0 : scores[at]))
    : scores;
  const values = [
    scores,
    margins(shortlist, scores, rivals, shortlist.rowStarts.length, true),
    margins(shortlist, scores, rivals, columns, false),
  ];
  return similarityNames(similarity.name).map((name, at) => [name, values[at]]);
}

export function ofSource({ rowStarts, columnIds }: Shortlist, value: (word: number) => number): Float32Array {
  const values = new Float32Array(columnIds.length);
  for (let row = 0; row + 1 < rowStarts.length; row++) values.fill(value(row), rowStarts[row], rowStarts[row + 1]);
  return values;
}

export function ofTarget({ columnIds }: Shortlist, columns: number, value: (word: number) => number): Float32Array {
  const byWord = new Float32Array(columns).map((_, word) => value(word));
  const values = new Float32Array(columnIds.length);
  for (let at = 0; at < values.length; at++) values[at] = byWord[columnIds[at]];
  return values;
}

export const eachWordNames = (name: string): string[] => [`${name}, source`, `${name}, target`];

/** A property of single words, as one feature for each side of a pair. */
export function eachWordFeatures(
  name: string,
  evidence: Both<Evidence>,
  shortlist: Shortlist,
  value: (side: 0 | 1, word: number) => number,
): Feature[] {
  const [source, target] = eachWordNames(name);
  return [
    [source, ofSource(shortlist, (word) => value(0, word))],
    [target, ofTarget(shortlist, evidence[1].vectors.rows, (word) => value(1, word))],
  ];
}
