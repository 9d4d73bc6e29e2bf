export * from "@phrasalign/corpus";
export {
  CorpusError,
  type CorpusErrorCode,
  languageCode,
  languageName,
  languageTag,
  textOf,
} from "@phrasalign/languages";
export { checkLanguages } from "./corpus/check-languages.js";
export { contentWords, type WordSequence } from "./corpus/content-words.js";
export { detectLanguage } from "./corpus/detect-language.js";
export { describeOmissions, foreignShare, type Omissions } from "./corpus/omissions.js";
export { type PrepareOptions, prepareCorpus } from "./corpus/prepare-corpus.js";
export { type LanguageSample, sampleLanguages } from "./corpus/sample-languages.js";
export { type DocumentTokens, tokeniseDocument } from "./corpus/tokenise-document.js";
export type { Document } from "./documents/document.js";
export { type DocumentFormat, formatOf } from "./documents/formats.js";
export { describeFile, listDocuments } from "./documents/list-documents.js";
export { addCandidates } from "./terms/added-candidates.js";
export { type CandidateOptions, extractCandidates } from "./terms/candidates.js";
