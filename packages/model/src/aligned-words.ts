import type { Vocabulary } from "@phrasalign/corpus";
import type { Side } from "./sides.js";

/** Every pair of aligned words is compared, so their number is bounded. */
const MOST_WORDS = 30_000;
/** In a vocabulary this small, even the words seen once are worth comparing. */
const SMALL_VOCABULARY = 4000;

/** How many of the commonest words get vectors and ranked translations. */
export function alignedWordCount({ frequencies }: Vocabulary): number {
  if (frequencies.length <= SMALL_VOCABULARY) return frequencies.length;
  return Math.max(SMALL_VOCABULARY, Math.min(MOST_WORDS, frequencies.findLastIndex((count) => count > 1) + 1));
}

/** The aligned words as people write them, which is how a pretrained model has met them: *Luftdichte*, not *luftdichte*. */
export function wordTexts({ vocabulary, candidates }: Pick<Side, "vocabulary" | "candidates">): string[] {
  const texts = vocabulary.lemmas.slice(0, alignedWordCount(vocabulary));
  for (const { text, words } of candidates) if (words.length === 1 && words[0] < texts.length) texts[words[0]] = text;
  return texts;
}
