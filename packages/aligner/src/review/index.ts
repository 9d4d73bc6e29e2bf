// All that it takes to review a saved model.
export type { Attestation, Entry, Explanation, Translation } from "../entry.js";
export { type ConcordanceLine, examplesOf } from "../examples.js";
export type { Model, SideName } from "../model.js";
export { type Glossary, loadGlossary as reviewedGlossary } from "../model-file.js";
export { synonymsOf, termVectors } from "../phrase-vectors.js";
export { type ClusterOptions, clusterTerms, type TermMap } from "../term-map.js";
export type { Change, Decision } from "./decision.js";
export { openReview, type Review } from "./open-review.js";
