export { type Alignment, align } from "./align.js";
export { type DictionaryCoverage, dictionaryCoverage } from "./check-dictionary.js";
export type { Attestation, Entry, Explanation, Translation } from "./entry.js";
export { eraseCached, eraseShared } from "./erase-owned.js";
export { AlignerError, type AlignerErrorCode } from "./errors.js";
export { CHOICES, METHODS, type Method, type MethodOptions } from "./methods/methods.js";
export {
  type EncoderOptions,
  findSynonyms,
  type SynonymOptions,
  trainCorpusVectors,
  trainOneLanguage,
  type VectorOptions,
} from "./methods/one-language.js";
export type { Model, Side } from "./model.js";
export {
  type AlignEvent,
  type AlignOptions,
  checkOptions,
  DEFAULTS,
  type Pair,
  type TranslateOptions,
} from "./options.js";
export { type PhraseVectors, phraseVectors } from "./phrase-vectors.js";
export * from "./query.js";
