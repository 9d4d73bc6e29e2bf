import { eachWordFeatures, eachWordNames, logShareOf } from "./pair-features.js";
import type { WordSignal } from "./signal.js";
import { mapPairs } from "./similarity.js";

/** The corpora that the ranker learns from have few commoner words, so it must not see greater counts. */
const MOST_COUNTED = 3000;

/** Whether two words are used as often. */
export const frequency: WordSignal = {
  features: ["frequency: gap", "frequency: ratio", ...eachWordNames("frequency: count")],
  open: (evidence) => ({
    features(shortlist) {
      const [source, target] = evidence;
      const ratios = mapPairs(shortlist, (row, column) => logShareOf(source, row) - logShareOf(target, column));
      return [
        ["frequency: gap", ratios.map(Math.abs)],
        ["frequency: ratio", ratios],
        ...eachWordFeatures("frequency: count", evidence, shortlist, (side, word) =>
          Math.log1p(Math.min(evidence[side].vocabulary.frequencies[word], MOST_COUNTED)),
        ),
      ];
    },
  }),
};
