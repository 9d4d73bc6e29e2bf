// What it takes to train the shipped rankers again.
export { planRanked, planUnranked, type Unranked, withTerms } from "../plan-fused.js";
export { type Fitting, fitRanker, type LabelledList } from "../ranker/fit-ranker.js";
export { forward, toProbabilities } from "../ranker/network.js";
export { inputOf, type Ranker, SILENT, signalOf } from "../ranker/ranker.js";
export { parseRanker, rankerText } from "../ranker/ranker-text.js";
export { type RankerSet, rankerFile } from "../ranker/shipped.js";
export { TermRanker } from "../ranking/term-ranker.js";
export { WORD_SIGNALS } from "../signals/index.js";
export { TERM_SIGNALS } from "../term-signals/index.js";
export { partsOf } from "../term-signals/nesting.js";
export { describeWords } from "../words/induce-lexicon.js";
