import type { WordSignal } from "./signal.js";
import { mapPairs } from "./similarity.js";

/** The share of their uses in which two words are of one class. */
export const partOfSpeech: WordSignal = {
  features: ["part of speech"],
  open([source, target]) {
    const [{ data: ours, columns }, { data: theirs }] = [source.contexts.profiles, target.contexts.profiles];
    const overlap = (row: number, column: number): number => {
      let sum = 0;
      for (let at = 1; at < columns; at++)
        sum = Math.fround(sum + Math.min(ours[row * columns + at], theirs[column * columns + at]));
      return sum;
    };
    return { features: (shortlist) => [["part of speech", mapPairs(shortlist, overlap)]] };
  },
};
