import { ofSource } from "./pair-features.js";
import { addPair } from "./seeds.js";
import type { Seed, WordSignal } from "./signal.js";
import { mapPairs } from "./similarity.js";

/** Whether the dictionary gives a target word to another source word, and how much it knows of these corpora. */
export const entries: WordSignal = {
  features: ["dictionary: taken", "dictionary: size"],
  open([, target], _, known) {
    const sourcesOf: Seed = new Map();
    for (const [row, columns] of known) for (const column of columns) addPair(sourcesOf, column, row);
    const owners = Array.from({ length: target.vectors.rows }, (_, column) => sourcesOf.get(column) ?? []);
    const isTaken = (row: number, column: number): number =>
      Number(owners[column].length > 1 || (owners[column].length === 1 && owners[column][0] !== row));
    return {
      features: (shortlist) => [
        ["dictionary: taken", mapPairs(shortlist, isTaken)],
        ["dictionary: size", ofSource(shortlist, () => Math.log1p(known.size / 100))],
      ],
    };
  },
};
