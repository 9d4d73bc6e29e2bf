import type { Matrix, Shortlist } from "@phrasalign/numeric";
import { addTo, type Seed } from "./dictionary.js";
import { mapPairs, type Signal } from "./signal.js";
import { sharedPrefix } from "./spelling.js";

/** One number for each pair of a shortlist. */
export interface Feature {
  /** The signal that it belongs to. */
  readonly signal: string;
  readonly values: Float32Array;
  /** Its weight before any training, for each standard deviation. */
  readonly prior: number;
}

/** What is known of one language's aligned words. */
export interface Words {
  readonly lemmas: readonly string[];
  readonly skeletons: readonly string[];
  readonly frequencies: Uint32Array;
  readonly vectors: Matrix;
  readonly profiles: Matrix;
}

/** The logarithm of a word's share of its corpus. */
export function logShareOf({ profiles }: Words, word: number): number {
  return profiles.data[word * profiles.columns];
}

/** How far each pair stands above the best other pair of its group, or below the best. */
function margins(shortlist: Shortlist, scores: Float32Array, groups: number, byRow: boolean): Float32Array {
  const [best, second] = [new Float32Array(groups), new Float32Array(groups)];
  const { rowStarts, columnIds } = shortlist;
  for (let row = 0, at = 0; row + 1 < rowStarts.length; row++) {
    for (; at < rowStarts[row + 1]; at++) {
      const group = byRow ? row : columnIds[at];
      if (scores[at] <= second[group]) continue;
      second[group] = Math.min(scores[at], best[group]);
      best[group] = Math.max(scores[at], best[group]);
    }
  }
  return mapPairs(shortlist, (row, column, at) => {
    const group = byRow ? row : column;
    return scores[at] - (scores[at] === best[group] ? second[group] : best[group]);
  });
}

/** Each signal's score, and its margin over the rivals for the same source word and for the same target word. */
export function signalFeatures(signal: Signal, shortlist: Shortlist, columns: number): Feature[] {
  const scores = signal.score(shortlist);
  const all = [
    scores,
    margins(shortlist, scores, shortlist.rowStarts.length, true),
    margins(shortlist, scores, columns, false),
  ];
  return all.map((values) => ({ signal: signal.name, values, prior: signal.name === "spelling" ? 0.4 : 0.15 }));
}

/** Features that need no search: the two words' letters, frequencies and habits, and what else the target translates. */
export function wordFeatures(source: Words, target: Words, seed: Seed, shortlist: Shortlist): Feature[] {
  const feature = (signal: string, prior: number, value: (row: number, column: number) => number): Feature => ({
    signal,
    prior,
    values: mapPairs(shortlist, value),
  });
  const habit = (words: Words, word: number, at: number): number =>
    words.profiles.data[word * words.profiles.columns + at];
  const habits = Array.from({ length: source.profiles.columns - 1 }, (_, at) => at + 1).flatMap((at) => [
    feature("habits", 0, (row) => habit(source, row, at)),
    feature("habits", 0, (_, column) => habit(target, column, at)),
  ]);

  const sourcesOf: Seed = new Map();
  for (const [row, columns] of seed) for (const column of columns) addTo(sourcesOf, column, row);
  const [sourceLogs, targetLogs] = [source, target].map(({ frequencies }) => Float32Array.from(frequencies, Math.log));
  return [
    feature("spelling", 0.3, (row, column) => {
      const [a, b] = [source.skeletons[row], target.skeletons[column]];
      return sharedPrefix(a, b) / (Math.max(a.length, b.length) + 1);
    }),
    feature("spelling", 0, (row, column) => Number(source.lemmas[row] === target.lemmas[column])),
    feature("length", 0, (row) => Math.log(1 + source.skeletons[row].length)),
    feature("length", 0, (_, column) => Math.log(1 + target.skeletons[column].length)),
    feature("frequency", 0, (row) => sourceLogs[row]),
    feature("frequency", 0.2, (_, column) => targetLogs[column]),
    feature("frequency", -0.6, (row, column) => Math.abs(logShareOf(source, row) - logShareOf(target, column))),
    feature("taken", 0, (row, column) => Number(sourcesOf.get(column)?.some((other) => other !== row) ?? false)),
    ...habits,
  ];
}
