// What it takes to build a corpus from text. It is apart, so that a program that only uses one does not load it.

export { assembleCorpus } from "./rules/assemble-corpus.js";
export { type LemmaCounts, withGivenLemmas, writeTagged } from "./rules/given-tags.js";
export { findBrokenWords } from "./rules/hyphens.js";
export { snowballInflection } from "./rules/inflection.js";
export { splitSentences } from "./rules/sentences.js";
export { findJoinedSymbols } from "./rules/symbols.js";
export { citationWeight } from "./rules/untagged.js";
export { parseConllu, type TreebankSentence } from "./tagger/conllu.js";
export type { TaggedText } from "./text/tagged-text.js";
export { rewrite, type TokenisedText, TokenWriter } from "./text/tokenised-text.js";
export { commonest, tally, Votes } from "./text/votes.js";
