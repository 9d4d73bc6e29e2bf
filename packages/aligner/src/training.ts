// What it takes to train the shipped rankers again.

export { keyOf, labelsOf, lookUpDictionary } from "./lexicon/dictionary.js";
export { layGroundwork } from "./lexicon/groundwork.js";
export { induceLexicon, lessonsOf } from "./lexicon/induce-lexicon.js";
export { planSides } from "./pipeline/plan-sides.js";
export { StageRunner } from "./pipeline/stage-runner.js";
export { forward, toProbabilities } from "./ranker/network.js";
export { inputOf, shippedRanker, signalOf } from "./ranker/ranker.js";
export { trainNetwork } from "./ranker/train-network.js";
export { termRankerOf } from "./translate.js";
