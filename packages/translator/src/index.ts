export type { Decision, Entry, Explanation, Translation, Usage } from "@phrasalign/glossary";
export type { Model, SideName, TranslateOptions } from "@phrasalign/model";
export { type LanguagePair, pairName } from "@phrasalign/store";
export {
  type Author,
  type Change,
  type ConceptChange,
  type Done,
  type Drop,
  describeOverruled,
  type ImportReport,
  openTermbase,
  type PastStep,
  type RevisedConcept,
  revised,
  type SeenConcept,
  type Step,
  type TermbaseFile,
  tidy,
  withProposals,
} from "@phrasalign/termbase";
export type { AlignmentReport } from "./alignment-report.js";
export { definitionsOf } from "./defining-sentences.js";
export { type ConcordanceLine, examplesOf } from "./examples.js";
export { importFile } from "./import-file.js";
export { lowerLikeDropped } from "./like-dropped.js";
export { type Export, type ExportOptions, holdsConcepts, loadExport } from "./load-export.js";
export { type MergeSuggestion, suggestMerges } from "./merge-suggestions.js";
export {
  beginSave,
  type Glossary,
  type LoadOptions,
  listPairs,
  loadGlossary,
  loadModel,
  removePair,
  underReview,
} from "./model-file.js";
export { allVectors, type PhraseVectors, termVectors } from "./phrase-vectors.js";
export { reverseModel } from "./reverse-model.js";
export { openReview, type Review } from "./review.js";
export { withDecisions } from "./reviewed-glossary.js";
export { synonymEntries, synonymsOf } from "./synonyms.js";
export { type ClusterOptions, clusterTerms, type TermMap } from "./term-map.js";
export { type Answer, answer, encodeTerms, entryOf, translate } from "./translate.js";
