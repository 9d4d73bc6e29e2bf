export type { Entry, Explanation, Pair, Translation, Usage } from "@phrasalign/glossary";
export { CHOICES, encodedPhrases, METHODS, type Method, type MethodOptions } from "@phrasalign/methods";
export {
  AlignerError,
  type AlignerErrorCode,
  DEFAULTS,
  type Model,
  type Side,
  type TranslateOptions,
} from "@phrasalign/model";
export { eraseCached, eraseShared, type RunEvent as AlignEvent } from "@phrasalign/pipeline";
export { holdsConcepts, type PhraseVectors, withProposals } from "@phrasalign/translator";
export { align } from "./align.js";
export type { Alignment } from "./apply-review.js";
export { type DictionaryCoverage, dictionaryCoverage } from "./corpora/check-dictionary.js";
export { type Extraction, type ExtractOptions, extract } from "./extract.js";
export {
  type EncoderOptions,
  findSynonyms,
  type SynonymOptions,
  type Synonyms,
  trainCorpusVectors,
  trainOneLanguage,
  type VectorOptions,
} from "./one-language.js";
export { type AlignOptions, checkOptions } from "./options.js";
export * from "./query.js";
export { phraseVectors } from "./saved-models.js";
