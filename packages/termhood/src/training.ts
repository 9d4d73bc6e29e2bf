// What it takes to train the shipped weights again.
export { featuresAt, probabilitiesOf } from "./estimate.js";
export { meaningFeatures, shortlistOf } from "./meaning/meaning-features.js";
export { centred, PROBES, type Space } from "./meaning/space.js";
export { GENERAL_WORDS } from "./usage/general-words.js";
export { type Usage, usageFeatures } from "./usage/usage-features.js";
export { PRIORS, type StoredSpace, weightsFile } from "./weights.js";
