export {
  baseLanguage,
  type Corpus,
  lowerCase,
  TAGS,
  type Tag,
  termKey,
  type Vocabulary,
  withoutAccents,
} from "@phrasalign/languages";
export type { Candidate } from "./candidate.js";
export { asAcronym, lookUpWords, type PhraseWord, wordWithId } from "./look-up.js";
export { negates } from "./negates.js";
export {
  type ConcordanceLine,
  concordance,
  indexOccurrences,
  markedLine,
  type Occurrences,
  rangeAt,
} from "./occurrences.js";
export { isPlural, pluralOf } from "./plural.js";
