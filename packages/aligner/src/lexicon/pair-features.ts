import type { Vocabulary } from "@phrasalign/corpus-prep";
import type { Matrix, Shortlist } from "@phrasalign/numeric";
import { addTo, type Seed } from "./dictionary.js";
import { mapPairs, type Signal } from "./signal.js";
import { sharedPrefix } from "./spelling.js";

/** What is known of one language's aligned words. */
export interface Words {
  readonly vocabulary: Vocabulary;
  readonly lemmas: readonly string[];
  readonly skeletons: readonly string[];
  readonly vectors: Matrix;
  readonly profiles: Matrix;
}

type Feature = [name: string, values: Float32Array];

/** The logarithm of a word's share of its corpus. */
export function logShareOf({ profiles }: Words, word: number): number {
  return profiles.data[word * profiles.columns];
}

/** How far each pair stands above the best other pair of its group, or below the best. */
function margins(shortlist: Shortlist, scores: Float32Array, groups: number, byRow: boolean): Float32Array {
  const [best, second, result] = [new Float32Array(groups), new Float32Array(groups), new Float32Array(scores.length)];
  const { rowStarts, columnIds } = shortlist;
  for (let row = 0, at = 0; row + 1 < rowStarts.length; row++) {
    for (; at < rowStarts[row + 1]; at++) {
      const group = byRow ? row : columnIds[at];
      if (scores[at] <= second[group]) continue;
      second[group] = Math.min(scores[at], best[group]);
      best[group] = Math.max(scores[at], best[group]);
    }
  }
  for (let row = 0, at = 0; row + 1 < rowStarts.length; row++) {
    for (; at < rowStarts[row + 1]; at++) {
      const group = byRow ? row : columnIds[at];
      result[at] = scores[at] - (scores[at] === best[group] ? second[group] : best[group]);
    }
  }
  return result;
}

/** A signal's score, and its margin over the rivals for the same source word and for the same target word. */
export function signalFeatures(signal: Signal, shortlist: Shortlist, columns: number): Feature[] {
  const scores = signal.score(shortlist);
  return [
    [signal.name, scores],
    [`${signal.name}: row margin`, margins(shortlist, scores, shortlist.rowStarts.length, true)],
    [`${signal.name}: column margin`, margins(shortlist, scores, columns, false)],
  ];
}

function ofSource({ rowStarts, columnIds }: Shortlist, value: (word: number) => number): Float32Array {
  const values = new Float32Array(columnIds.length);
  for (let row = 0; row + 1 < rowStarts.length; row++) values.fill(value(row), rowStarts[row], rowStarts[row + 1]);
  return values;
}

function ofTarget({ columnIds }: Shortlist, columns: number, value: (word: number) => number): Float32Array {
  const byWord = new Float32Array(columns).map((_, word) => value(word));
  const values = new Float32Array(columnIds.length);
  for (let at = 0; at < values.length; at++) values[at] = byWord[columnIds[at]];
  return values;
}

/** Features that need no search: the two words' letters, frequencies and parts of speech, and what else the target translates. */
export function wordFeatures(
  source: Words,
  target: Words,
  looks: Float32Array,
  known: Seed,
  shortlist: Shortlist,
): Feature[] {
  const ofBoth = (name: string, value: (words: Words, word: number) => number): Feature[] => [
    [`${name}, source`, ofSource(shortlist, (word) => value(source, word))],
    [`${name}, target`, ofTarget(shortlist, target.lemmas.length, (word) => value(target, word))],
  ];
  const sourcesOf: Seed = new Map();
  for (const [row, columns] of known) for (const column of columns) addTo(sourcesOf, column, row);
  const onlySource = target.lemmas.map((_, column) => sourcesOf.get(column)?.reduce(() => -1) ?? -2);

  const [ours, theirs, width] = [source.profiles.data, target.profiles.data, source.profiles.columns];
  const [prefix, same, gap, classes, taken] = Array.from(
    { length: 5 },
    () => new Float32Array(shortlist.columnIds.length),
  );
  const ratio = mapPairs(shortlist, (row, column, at) => {
    const [a, b] = [source.skeletons[row], target.skeletons[column]];
    prefix[at] = sharedPrefix(a, b) / (Math.max(a.length, b.length) + 1);
    same[at] = Number(a.length === b.length && source.lemmas[row] === target.lemmas[column]);
    for (let tag = 1; tag < width; tag++)
      classes[at] += Math.min(ours[row * width + tag], theirs[column * width + tag]);
    taken[at] = Number(onlySource[column] !== -2 && onlySource[column] !== row);
    gap[at] = Math.abs(ours[row * width] - theirs[column * width]);
    return ours[row * width] - theirs[column * width];
  });
  return [
    ["spelling: prefix", prefix],
    ["spelling: identical", same],
    ["spelling: foreign look", ofTarget(shortlist, looks.length, (word) => looks[word])],
    ["frequency: gap", gap],
    ["frequency: ratio", ratio],
    ["part of speech", classes],
    ["dictionary: taken", taken],
    ["dictionary: size", ofSource(shortlist, () => Math.log1p(known.size / 100))],
    ...ofBoth("spelling: length", ({ skeletons }, word) => Math.log1p(skeletons[word].length)),
    ...ofBoth("spelling: compound", ({ vocabulary }, word) => Number(vocabulary.parts[word].length > 0)),
    ...ofBoth("frequency: count", ({ vocabulary }, word) => Math.log1p(Math.min(vocabulary.frequencies[word], 3000))),
  ];
}
