export { type Analogy, evaluateAnalogy, solveAnalogies } from "./analogy.js";
export { isCognate, splitCognates } from "./cognates.js";
export { cosines, type Embeddings, rankByVectors, type ScoredPair } from "./embeddings.js";
export {
  type AlignmentOptions,
  type AlignmentReport,
  evaluateAlignment,
  type TermPair,
  type TermResult,
} from "./evaluate-alignment.js";
export { evaluateGlossary, type GlossaryReport } from "./evaluate-glossary.js";
export { evaluateSimilarity, type SimilarityReport } from "./evaluate-similarity.js";
export { evaluateSynonymy } from "./evaluate-synonymy.js";
export { EvaluatorError, type EvaluatorErrorCode } from "./evaluator-error.js";
export type { LengthGroup } from "./length-group.js";
export { phraseKey } from "./phrase-key.js";
export type { Scores } from "./scores.js";
export {
  type Comparison,
  compareRuns,
  confidenceInterval,
  type Interval,
  type RankedTerm,
  type ResamplingOptions,
} from "./significance.js";
