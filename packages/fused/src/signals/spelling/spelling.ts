import type { Both } from "@phrasalign/model";
import { type Neighbours, sparseTopK } from "@phrasalign/numeric";
import { BagSpace, distinct } from "../bags.js";
import { eachWordFeatures, eachWordNames, ofTarget, similarityNames } from "../pair-features.js";
import { firstPairs } from "../seeds.js";
import type { WordSignal } from "../signal.js";
import { mapPairs, type Similarity } from "../similarity.js";
import { foreignLooks } from "./foreign-look.js";
import { levelSpelling, sharedPrefix, spellingSimilarity, trigramsOf } from "./letters.js";

interface Spellings {
  readonly levelled: Both<string[]>;
  readonly nearest: Neighbours;
  readonly looks: Float32Array;
}

/** A cognate is almost always among the ten words that share most trigrams with it. */
const PROPOSED = 10;
/** Four letters in five. Below that, and in words of under four letters, chance makes too many pairs. */
const COGNATE = { similarity: 0.79, letters: 4 };

/** Shared letter trigrams find the pairs that are worth measuring. */
function nearestSpellings(source: readonly string[], target: readonly string[]): Neighbours {
  const space = new BagSpace(target.map(trigramsOf));
  const sources = space.vectors(source, (word, add) => add(distinct(space.columnsOf(trigramsOf(word))), 1));
  return sparseTopK(sources, space.targets, PROPOSED);
}

/** How alike two words are written. */
export const spelling: WordSignal<Spellings> = {
  features: [
    ...similarityNames("spelling"),
    "spelling: prefix",
    "spelling: identical",
    "spelling: foreign look",
    ...eachWordNames("spelling: length"),
    ...eachWordNames("spelling: compound"),
  ],

  prepare({ lemmas: [source, target] }) {
    const levelled = [source.map(levelSpelling), target.map(levelSpelling)] as const;
    return { levelled, nearest: nearestSpellings(...levelled), looks: foreignLooks(source, target) };
  },

  open(evidence, { levelled, nearest, looks }) {
    const [source, target] = levelled;
    const [ours, theirs] = evidence.map(({ vocabulary }) => vocabulary.lemmas);
    const similarity: Similarity = {
      name: "spelling",
      forward: nearest,
      score: (shortlist) => mapPairs(shortlist, (row, column) => spellingSimilarity(source[row], target[column])),
    };
    const prefix = (row: number, column: number): number =>
      sharedPrefix(source[row], target[column]) / (Math.max(source[row].length, target[column].length) + 1);
    const cognates = [...firstPairs(similarity, evidence, COGNATE.similarity)];
    return {
      firstPairs: new Map(cognates.filter(([row]) => source[row].length >= COGNATE.letters)),
      similarities: () => [similarity],
      features: (shortlist) => [
        ["spelling: prefix", mapPairs(shortlist, prefix)],
        ["spelling: identical", mapPairs(shortlist, (row, column) => Number(ours[row] === theirs[column]))],
        ["spelling: foreign look", ofTarget(shortlist, looks.length, (word) => looks[word])],
        ...eachWordFeatures("spelling: length", evidence, shortlist, (side, word) =>
          Math.log1p(levelled[side][word].length),
        ),
        ...eachWordFeatures("spelling: compound", evidence, shortlist, (side, word) =>
          Number(evidence[side].vocabulary.parts[word].length > 0),
        ),
      ],
    };
  },
};
