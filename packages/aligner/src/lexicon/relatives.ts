import { sparseTopK } from "@phrasalign/numeric";
import { type Bag, bagVectors } from "./bags.js";
import { addTo, type DictionaryEntry } from "./dictionary.js";
import type { Words } from "./pair-features.js";
import { type Signal, SPARSE } from "./signal.js";
import { sharedPrefix, skeleton } from "./spelling.js";

/** The least that two words of one family share at their start. */
const ROOT = 4;
const rootOf = (lemma: string): string => lemma.slice(0, /^\p{Ideographic}/u.test(lemma) ? 1 : ROOT);

/**
 * What the words of one family tend to share: their beginnings, their parts and, in a script without letters, their
 * characters.
 */
function tracesOf(lemma: string, parts: readonly string[]): string[] {
  const word = skeleton(lemma);
  const traces = [`${word}$`, ...parts.map((part) => `${skeleton(part)}$`), ...(word.match(/\p{Ideographic}/gu) ?? [])];
  for (let length = Math.min(ROOT, word.length); length <= word.length; length++) traces.push(word.slice(0, length));
  return traces;
}

function bagSignal(name: string, sources: readonly Bag[], targets: readonly Bag[]): Signal {
  const vectors = bagVectors(sources, targets);
  return {
    name,
    forward: sparseTopK(...vectors, 6),
    score: (shortlist) => SPARSE.products(...vectors, shortlist),
  };
}

/**
 * What the dictionary says of a word without listing it. `family`: *cool* → *refroidir* speaks for *cooling* →
 * *refroidissement*. `phrases`: *stainless steel* → *acier inoxydable* speaks for *steel* → *acier*. A word's own
 * entries are never used, so listed words show the ranker what unlisted ones look like.
 */
export function dictionarySignals(
  entries: readonly DictionaryEntry[],
  { lemmas: source }: Words,
  { lemmas: target, vocabulary }: Words,
): Signal[] {
  const byRoot = new Map<string, DictionaryEntry[]>(source.map((lemma) => [rootOf(lemma), []]));
  const byWord = new Map<number, DictionaryEntry[]>();
  for (const entry of entries) {
    if (entry.source.length === 1) byRoot.get(rootOf(entry.source[0].lemma))?.push(entry);
    else for (const { id } of entry.source) if (id >= 0) addTo(byWord, id, entry);
  }
  const traces = new Map<string, string[]>();
  const bagOf = (related: readonly DictionaryEntry[], weigh: (entry: DictionaryEntry) => number): Bag => {
    const bag = new Map<string, number>();
    for (const entry of related) {
      const weight = weigh(entry) / entry.target.length;
      for (const { lemma, parts } of weight > 0 ? entry.target : []) {
        if (!traces.has(lemma))
          traces.set(
            lemma,
            tracesOf(
              lemma,
              parts.map((part) => part.lemma),
            ),
          );
        for (const trace of traces.get(lemma) ?? []) bag.set(trace, (bag.get(trace) ?? 0) + weight);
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
    bagOf(byRoot.get(rootOf(lemma)) ?? [], (entry) => kinship(lemma, entry.source[0].lemma)),
  );
  const phrases = source.map((_, id) => bagOf(byWord.get(id) ?? [], () => 1));
  const targets = target.map((lemma, id) => {
    const parts = vocabulary.parts[id].map((part) => vocabulary.lemmas[part]);
    return new Map(tracesOf(lemma, parts).map((trace) => [trace, 1]));
  });
  return [bagSignal("dictionary: family", families, targets), bagSignal("dictionary: phrases", phrases, targets)];
}
