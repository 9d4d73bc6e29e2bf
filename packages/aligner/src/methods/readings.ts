import type { PhraseWord } from "@phrasalign/corpus-prep";
import { keyOf } from "../lexicon/dictionary.js";
import type { Lexicon } from "../lexicon/induce-lexicon.js";
import { splitWords } from "../phrases/candidate-index.js";

/** A piece of a term, with the translations that the dictionary lists for it, each as target words. */
export interface Component {
  readonly word: PhraseWord;
  readonly listed: readonly (readonly number[])[];
}

/**
 * The ways to cut a term into components. Where lengths must be the same there is one, word for word. Otherwise a
 * translation may be a phrase, the term may be listed whole, and a compound that is not listed may be split.
 */
export function readingsOf(
  words: readonly PhraseWord[],
  listed: Lexicon["listed"],
  sameLength: boolean,
): Component[][] {
  const component = (word: PhraseWord): Component => ({
    word,
    listed: (listed.get(word.lemma) ?? []).filter(({ length }) => length === 1 || !sameLength),
  });
  if (words.length === 0) return [];
  if (sameLength) return [words.map(component)];
  const split = splitWords(words, ({ lemma, parts }) => (listed.has(lemma) ? [] : parts));
  const whole = words.length > 1 && listed.has(keyOf(words)) && [{ lemma: keyOf(words), id: -1, parts: [] }];
  return [words, split, whole].flatMap((reading) => (reading ? [reading.map(component)] : []));
}
