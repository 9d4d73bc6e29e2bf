// A small network over named features, for other packages to train and run.
export { fitRanker } from "./fit-ranker.js";
export { forward, toProbabilities } from "./network.js";
export { contributions, type Features, inputAt, inputOf, type Ranker } from "./ranker.js";
export { parseRanker, rankerText } from "./ranker-text.js";
