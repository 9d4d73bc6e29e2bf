import type { PhraseWord } from "@phrasalign/corpus";
import { keyOf, splitWords } from "@phrasalign/model";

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
  listed: (key: string) => Component["listed"],
  sameLength: boolean,
): Component[][] {
  const component = (word: PhraseWord): Component => ({
    word,
    listed: listed(word.lemma).filter(({ length }) => length === 1 || !sameLength),
  });
  if (words.length === 0) return [];
  if (sameLength) return [words.map(component)];
  const split = splitWords(words, ({ lemma, parts }) => (listed(lemma).length > 0 ? [] : parts));
  const whole = words.length > 1 && listed(keyOf(words)).length > 0 && [{ lemma: keyOf(words), id: -1, parts: [] }];
  return [words, split, whole].flatMap((reading) => (reading ? [reading.map(component)] : []));
}
