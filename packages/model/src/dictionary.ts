import { lookUpWords, type PhraseWord, type Vocabulary } from "@phrasalign/corpus";
import type { Pair } from "@phrasalign/glossary";
import type { Sides } from "./sides.js";
import { keyOf } from "./term.js";

/** A dictionary entry as it was given, and as the content words of its two sides. Neither is empty. */
export interface DictionaryEntry {
  readonly pair: Pair;
  readonly source: readonly PhraseWord[];
  readonly target: readonly PhraseWord[];
}

/** Entries by column, in the order of their keys. That opens many times faster than a map would. */
export interface Dictionary {
  /** The lemmas of each entry's source. */
  readonly keys: readonly string[];
  readonly sources: readonly string[];
  readonly targets: readonly string[];
  /** The word ids of each target in turn, ending at `wordEnds`. An id is negative if the corpus lacks the word. */
  readonly words: Int32Array;
  readonly wordEnds: Uint32Array;
}

export function lookUpDictionary(pairs: readonly Pair[], source: Vocabulary, target: Vocabulary): DictionaryEntry[] {
  const entries: DictionaryEntry[] = [];
  let words: PhraseWord[] = [];
  for (const [at, pair] of pairs.entries()) {
    // A headword's translations mostly stand together.
    if (pair.source !== pairs[at - 1]?.source) words = lookUpWords(pair.source, source);
    const translation = lookUpWords(pair.target, target);
    if (words.length > 0 && translation.length > 0) entries.push({ pair, source: words, target: translation });
  }
  return entries;
}

export function indexDictionary(entries: readonly DictionaryEntry[]): Dictionary {
  const sorted = entries
    .map((entry) => ({ entry, key: keyOf(entry.source) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  const words: number[] = [];
  const wordEnds = Uint32Array.from(sorted, ({ entry }) => words.push(...entry.target.map(({ id }) => id)));
  return {
    keys: sorted.map(({ key }) => key),
    sources: sorted.map(({ entry }) => entry.pair.source),
    targets: sorted.map(({ entry }) => entry.pair.target),
    words: Int32Array.from(words),
    wordEnds,
  };
}

function placesOf({ keys }: Dictionary, key: string): number[] {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  const places: number[] = [];
  while (keys[low] === key) places.push(low++);
  return places;
}

/** The entries with this key as they were written, whether or not the target corpus has their translations. */
export const listedPairs = (dictionary: Dictionary, key: string): Pair[] =>
  placesOf(dictionary, key).map((at) => ({ source: dictionary.sources[at], target: dictionary.targets[at] }));

/** Those of a headword's translations whose words the target corpus has, as word ids. */
export function listedWords(dictionary: Dictionary, key: string): number[][] {
  const { words, wordEnds } = dictionary;
  const found = placesOf(dictionary, key)
    .map((at) => Array.from(words.subarray(at && wordEnds[at - 1], wordEnds[at])))
    .filter((ids) => ids.every((id) => id >= 0));
  return found.length > 1 ? [...new Map(found.map((ids) => [String(ids), ids])).values()] : found;
}

/** The dictionary from target to source. */
export function reverseDictionary({ sources, targets }: Dictionary, { source, target }: Sides): Dictionary {
  const pairs = targets.map((text, at) => ({ source: text, target: sources[at] }));
  return indexDictionary(lookUpDictionary(pairs, target.vocabulary, source.vocabulary));
}
