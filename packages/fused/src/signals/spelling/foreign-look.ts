import { trigramsOf } from "./letters.js";

/** The share of a trigram that a language never has: about that of one use among all of its words. */
const UNSEEN = 2e-5;

type Trigrams = { readonly counts: Map<string, number>; readonly total: number };

function countTrigrams(words: readonly string[]): Trigrams {
  const counts = new Map<string, number>();
  let total = 0;
  for (const word of words) {
    for (const trigram of trigramsOf(word)) counts.set(trigram, (counts.get(trigram) ?? 0) + 1);
    total += word.length;
  }
  return { counts, total };
}

/**
 * For each target word, how much more its letter trigrams are like the source language's than its own, in nats for
 * each trigram. A word that was left untranslated stands out, although it is spelled exactly as its source.
 */
export function foreignLooks(source: readonly string[], target: readonly string[]): Float32Array {
  const [theirs, ours] = [countTrigrams(source), countTrigrams(target)];
  const logShare = ({ counts, total }: Trigrams, trigram: string): number =>
    Math.log((counts.get(trigram) ?? 0) / total + UNSEEN);
  return Float32Array.from(target, (word) => {
    const sum = trigramsOf(word).reduce(
      (odds, trigram) => odds + logShare(theirs, trigram) - logShare(ours, trigram),
      0,
    );
    return sum / word.length || 0;
  });
}
