import { indexOf, type Side } from "@phrasalign/model";

/** A rarer pair of words shows no habit. As a pseudo-count, it also keeps a rare neighbour from looking sure. */
const HABIT = 5;

/** How far the word at `at` goes without saying beside a neighbour, from 0 to 1: *solar* does beside *panel*. */
export type Redundancy = (words: readonly number[], at: number) => number;

export function redundancyOf(side: Side): Redundancy {
  const bigrams = new Map<number, Map<number, number>>();
  for (const { candidate, words } of indexOf(side).readings) {
    const { frequency, words: whole } = side.candidates[candidate];
    // A longer phrase's bigrams are candidates themselves.
    if (frequency < HABIT || (whole.length > 1 && words.length > 2)) continue;
    for (let at = 1; at < words.length; at++) {
      const followers = bigrams.get(words[at - 1]) ?? new Map<number, number>();
      bigrams.set(words[at - 1], followers.set(words[at], (followers.get(words[at]) ?? 0) + frequency));
    }
  }
  const { frequencies } = side.vocabulary;
  return (words, at) => {
    const share = (first: number, neighbour: number): number => {
      const [a, b] = [words[first], words[first + 1]];
      if (!(a >= 0 && b >= 0)) return 0;
      return (bigrams.get(a)?.get(b) ?? 0) / (frequencies[words[neighbour]] + HABIT);
    };
    return Math.min(1, Math.max(share(at - 1, at - 1), share(at, at + 1)));
  };
}
