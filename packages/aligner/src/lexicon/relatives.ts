import { sparsePairProducts, sparseTopK } from "@phrasalign/numeric";
import { type Bag, bagVectors } from "./bags.js";
import { addTo, type DictionaryEntry } from "./dictionary.js";
import type { Signal } from "./signal.js";
import { sharedPrefix, skeleton } from "./spelling.js";

/** The least that two words of one family share at their start. */
const ROOT = 4;

/** Adds a word's beginnings to a bag, so that words of one family come to share some. */
function addBeginnings(bag: Map<string, number>, word: string, weight: number): Map<string, number> {
  for (let length = Math.min(ROOT, word.length); length <= word.length; length++) {
    const key = word.slice(0, length);
    bag.set(key, (bag.get(key) ?? 0) + weight);
  }
  return bag.set(`${word}$`, (bag.get(`${word}$`) ?? 0) + weight);
}

function bagSignal(name: string, sources: readonly Bag[], targets: readonly Bag[]): Signal {
  const vectors = bagVectors(sources, targets);
  return {
    name,
    forward: sparseTopK(...vectors, 6),
    score: (shortlist) => sparsePairProducts(...vectors, shortlist),
  };
}

/**
 * What the dictionary says of a word without listing it. `family`: *cool* → *refroidir* speaks for *cooling* →
 * *refroidissement*. `phrases`: *stainless steel* → *acier inoxydable* speaks for *steel* → *acier*. A word's own
 * entries are never used, so listed words show the ranker what unlisted ones look like.
 */
export function dictionarySignals(
  entries: readonly DictionaryEntry[],
  source: readonly string[],
  target: readonly string[],
): Signal[] {
  const byRoot = new Map<string, DictionaryEntry[]>(source.map((lemma) => [lemma.slice(0, ROOT), []]));
  const byWord = new Map<number, DictionaryEntry[]>();
  for (const entry of entries) {
    if (entry.source.length === 1) byRoot.get(entry.source[0].lemma.slice(0, ROOT))?.push(entry);
    else for (const { id } of entry.source) if (id >= 0) addTo(byWord, id, entry);
  }
  const skeletons = new Map<string, string>();
  const bagOf = (related: readonly DictionaryEntry[], weigh: (entry: DictionaryEntry) => number): Bag => {
    const bag = new Map<string, number>();
    for (const entry of related) {
      const weight = weigh(entry) / entry.target.length;
      for (const { lemma } of weight > 0 ? entry.target : []) {
        if (!skeletons.has(lemma)) skeletons.set(lemma, skeleton(lemma));
        addBeginnings(bag, skeletons.get(lemma) ?? lemma, weight);
      }
    }
    return bag;
  };
  const kinship = (a: string, b: string): number => {
    const shared = sharedPrefix(a, b);
    const related = a !== b && shared >= Math.min(a.length, b.length) - 2 && shared >= Math.max(a.length, b.length) - 6;
    return related ? (shared / Math.max(a.length, b.length)) ** 2 * 0.5 ** (Math.min(a.length, b.length) - shared) : 0;
  };
  const families = source.map((lemma) =>
    bagOf(byRoot.get(lemma.slice(0, ROOT)) ?? [], (entry) => kinship(lemma, entry.source[0].lemma)),
  );
  const phrases = source.map((_, id) => bagOf(byWord.get(id) ?? [], () => 1));
  const targets = target.map((lemma) => addBeginnings(new Map(), skeleton(lemma), 1));
  return [bagSignal("family", families, targets), bagSignal("phrases", phrases, targets)];
}
