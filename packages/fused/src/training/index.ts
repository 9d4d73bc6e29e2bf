// What it takes to train the shipped rankers again.
export { forward, toProbabilities } from "../ranker/network.js";
export { inputOf, signalOf } from "../ranker/ranker.js";
export { trainNetwork } from "../ranker/train-network.js";
export { WORD_SIGNALS } from "../signals/index.js";
