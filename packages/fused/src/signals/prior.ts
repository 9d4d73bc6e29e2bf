import { similarityNames } from "./pair-features.js";
import { firstPairs } from "./seeds.js";
import type { WordSignal } from "./signal.js";
import { cslsSimilarity, DENSE } from "./similarity.js";

/** The least CSLS at which a mutual best pair is taken on the model's word alone. Weaker ones are mostly mere relatives. */
const PLAIN = 0.3;

/** How near two words lie in a pretrained multilingual model. */
export const prior: WordSignal = {
  features: [...similarityNames("prior")],

  open(evidence) {
    const [source, target] = evidence.map((side) => side.prior);
    if (!source || !target) return undefined;
    const [ours, theirs] = evidence.map(({ vocabulary }) => vocabulary.lemmas);
    // To the model a copy is always nearest, whatever it means in the other language.
    const isTrivial = (row: number, column: number): boolean => ours[row] === theirs[column];
    const similarity = { ...cslsSimilarity("prior", DENSE, [source, target]), isTrivial };
    return {
      firstPairs: firstPairs(similarity, evidence, PLAIN),
      similarities: () => [similarity],
    };
  },
};
