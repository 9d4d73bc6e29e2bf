export {
  type AssociationMeasure,
  associate,
  associateAll,
  discountedOddsRatio,
  discountedPmi,
  logLikelihood,
  logLikelihoodRatio,
  MEASURES,
  pmi,
  weightedPmi,
} from "./association.js";
export { type CooccurrenceOptions, contextTotals, countCooccurrences } from "./cooccurrence.js";
export { DistributionalError, type DistributionalErrorCode } from "./errors.js";
export { readVectors } from "./files/read-vectors.js";
export type { ReadOptions, VectorFile } from "./files/row-collector.js";
export { type VectorFormat, writeVectors } from "./files/write-vectors.js";
export { findNgrams, type Ngrams } from "./find-ngrams.js";
export { countWithGeneralData, type GeneralDataOptions, mergeTexts } from "./general-data.js";
export { joinPhrases, type PhraseJoiningOptions } from "./join-phrases.js";
export { joinVectors, lookUpVectors, type WordVectors } from "./look-up.js";
export type { SubwordScheme, Subwords } from "./subwords.js";
export { encodeText, type SpelledText, type Text } from "./text.js";
export { layOutTopics } from "./topic-layout.js";
export { findTopics, type Topics } from "./topics.js";
export { translateContexts } from "./translate-contexts.js";
export {
  type GloveSettings,
  type SubwordOptions,
  trainExtendedSkipGram,
  trainGloveVectors,
  trainVectors,
  trainWordVectors,
  VECTOR_MODELS,
  type VectorModel,
  type WordVectorOptions,
} from "./word-vectors.js";
