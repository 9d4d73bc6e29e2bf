import type { Corpus, Vocabulary } from "@phrasalign/corpus-prep";
import { createMatrix, type Matrix } from "@phrasalign/numeric";

/** Every pair of aligned words is compared, so their number is bounded. */
const MOST_WORDS = 30_000;
/** In a vocabulary this small, even the words seen once are worth comparing. */
const SMALL_VOCABULARY = 4000;

/** How many of the commonest words get vectors and ranked translations. */
export function alignedWordCount({ frequencies }: Vocabulary): number {
  if (frequencies.length <= SMALL_VOCABULARY) return frequencies.length;
  return Math.max(SMALL_VOCABULARY, Math.min(MOST_WORDS, frequencies.findLastIndex((count) => count > 1) + 1));
}

/** The stretch of text, in tokens, within which a word's occurrences count as one mention. */
const PASSAGE = 1000;

/**
 * How each word behaves, in terms that carry over between languages: its share of the text, how much it comes in
 * bursts (Irvine and Callison-Burch 2017), and how often it has a capital or stands beside another content word.
 */
export function profileWords(corpus: Corpus): Matrix {
  const { wordIds, forms, formIds, vocabulary } = corpus;
  const size = alignedWordCount(vocabulary);
  const [passages, lastPassage, capitals, before, after] = Array.from({ length: 5 }, () => new Uint32Array(size));
  const capitalised = forms.map((form) => form !== form.toLowerCase());
  let words = 0;
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word >= 0) words++;
    if (word < 0 || word >= size) continue;
    const passage = Math.floor(token / PASSAGE) + 1;
    if (lastPassage[word] !== passage) passages[word]++;
    lastPassage[word] = passage;
    if (capitalised[formIds[token]]) capitals[word]++;
    if (wordIds[token - 1] >= 0) before[word]++;
    if (wordIds[token + 1] >= 0) after[word]++;
  }
  const profiles = createMatrix(size, 5);
  for (let word = 0; word < size; word++) {
    const count = vocabulary.frequencies[word];
    const share = (hits: Uint32Array): number => (hits[word] + 0.5) / (count + 1);
    const profile = [
      Math.log(count / words),
      Math.log(count / Math.max(1, passages[word])),
      share(capitals),
      share(before),
      share(after),
    ];
    profiles.data.set(profile, word * profile.length);
  }
  return profiles;
}
