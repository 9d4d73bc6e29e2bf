export { type Alignment, align } from "./align.js";
export { type DictionaryCoverage, dictionaryCoverage } from "./check-dictionary.js";
export type { Attestation, Entry, Explanation, Translation } from "./entry.js";
export { AlignerError, type AlignerErrorCode } from "./errors.js";
export type { Model, Side } from "./model.js";
export { type Glossary, loadGlossary, loadModel } from "./model-file.js";
export { type AlignEvent, type AlignOptions, DEFAULTS, METHODS, type Pair, type TranslateOptions } from "./options.js";
export { type PhraseVectors, phraseVectors } from "./phrase-vectors.js";
export { translate } from "./translate.js";
