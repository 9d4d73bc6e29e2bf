export {
  type AlignmentOptions,
  type AlignmentReport,
  evaluateAlignment,
  type TermPair,
  type TermResult,
} from "./evaluate-alignment.js";
export { EvaluatorError, type EvaluatorErrorCode } from "./evaluator-error.js";
export type { LengthGroup } from "./length-group.js";
export { phraseKey } from "./phrase-key.js";
export type { Scores } from "./scores.js";
