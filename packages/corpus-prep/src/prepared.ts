// All that it takes to use a corpus that is already prepared. It loads in a fraction of the whole package's time.

export type { Candidate } from "./candidates.js";
export type { Corpus, Vocabulary } from "./corpus.js";
export { lowerCase } from "./language.js";
export { lookUpWords, type PhraseWord, wordWithId } from "./look-up.js";
export { type ConcordanceLine, concordance, indexOccurrences, type Occurrences } from "./occurrences.js";
export { TAGS, type Tag } from "./tags.js";
