// All that it takes to review a saved model.
export type {
  Change,
  ClusterOptions,
  ConcordanceLine,
  Decision,
  Entry,
  Explanation,
  Glossary,
  Model,
  Review,
  SideName,
  TermMap,
  Translation,
} from "@phrasalign/translator";
export { clusterTerms, examplesOf, synonymsOf, termVectors } from "@phrasalign/translator";
export { loadGlossary as reviewedGlossary, openReview } from "./saved-models.js";
