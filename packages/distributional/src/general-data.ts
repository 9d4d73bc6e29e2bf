import type { SparseMatrix } from "@phrasalign/numeric";
import { type CooccurrenceOptions, countCooccurrences } from "./cooccurrence.js";
import { idsOf, intern, type SpelledText, sentencesOf } from "./text.js";

/**
 * One corpus of both. Domain words keep their ids, and words that only the general text has come after them.
 * The two texts' sentences are spread evenly through each other, so that a falling learning rate favours neither.
 */
export function mergeTexts(domain: SpelledText, general: SpelledText): SpelledText {
  const words = [...domain.words];
  const ids = idsOf(words);
  const renumbered = Uint32Array.from(general.words, (word) => intern(word, words, ids));
  const own = [...sentencesOf(domain)];
  const other = [...sentencesOf({ ...general, tokens: general.tokens.map((word) => renumbered[word]) })];
  const sentences: Uint32Array[] = [];
  for (let i = 0, j = 0; i < own.length || j < other.length; ) {
    const ownIsDue = i < own.length && i * other.length <= j * own.length;
    sentences.push(ownIsDue ? own[i++] : other[j++]);
  }
  const sentenceStarts = new Uint32Array(sentences.length + 1);
  for (const [at, { length }] of sentences.entries()) sentenceStarts[at + 1] = sentenceStarts[at] + length;
  const tokens = new Uint32Array(sentenceStarts[sentences.length]);
  for (const [at, sentence] of sentences.entries()) tokens.set(sentence, sentenceStarts[at]);
  return { tokens, sentenceStarts, vocabularySize: words.length, words };
}

export interface GeneralDataOptions extends Omit<CooccurrenceOptions, "rows"> {
  /** `global` (GSA) gives every word a row; `selective` (SSA), the default, only the domain's words. */
  readonly merge?: "global" | "selective";
}

/** Counts summed over both corpora (Hazem and Morin 2016). `words` spells the ids, which are those of `mergeTexts`. */
export function countWithGeneralData(
  domain: SpelledText,
  general: SpelledText,
  { merge = "selective", ...options }: GeneralDataOptions,
): { counts: SparseMatrix; words: readonly string[] } {
  const merged = mergeTexts(domain, general);
  const rows = (merge === "global" ? merged : domain).vocabularySize;
  return { counts: countCooccurrences(merged, { ...options, rows }), words: merged.words };
}
