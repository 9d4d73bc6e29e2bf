export { alignedWordCount, wordTexts } from "./aligned-words.js";
export { CandidateIndex, indexOf, type Reading, splitWords } from "./candidate-index.js";
export {
  type Dictionary,
  type DictionaryEntry,
  indexDictionary,
  listedPairs,
  listedWords,
  lookUpDictionary,
  reverseDictionary,
} from "./dictionary.js";
export { AlignerError, type AlignerErrorCode } from "./errors.js";
export { once } from "./once.js";
export { checkList, checkRanking, checkWholeNumbers, DEFAULTS, type TranslateOptions } from "./options.js";
export type { Built, Plan, SidePlan } from "./plan.js";
export type { Forbidden, Rules, SideRules } from "./rules.js";
export type { DecidedPair, Feedback, Model, Proposal, Query, Scorer, ScorerKind, TermSpace } from "./scorer.js";
export { type Both, SIDES, type Side, type SideName, type Sides, type Text } from "./sides.js";
export { sumSpace, sumWords } from "./sum-words.js";
export { findCandidate, keyOf, type Term, termOf } from "./term.js";
