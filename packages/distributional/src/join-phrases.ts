import { idsOf, intern, type SpelledText, sentencesOf } from "./text.js";

export interface PhraseJoiningOptions {
  /** One pass for each, and each pass can double the length of a phrase. word2phrase's demo uses 200, then 100. */
  readonly thresholds?: readonly number[];
  /** δ, taken off each pair's count, so that rare words form no phrases. 5 by default. */
  readonly discount?: number;
}

/**
 * word2phrase (Mikolov et al. 2013): from left to right, two neighbours become one token if
 * (n(a b) − δ) · tokens / (n(a) · n(b)) is above the threshold. Words keep their ids, and phrases, spelled with spaces,
 * come after them.
 */
export function joinPhrases(
  text: SpelledText,
  { thresholds = [200, 100], discount = 5 }: PhraseJoiningOptions = {},
): SpelledText {
  return thresholds.reduce((joined, threshold) => joinPairs(joined, threshold, discount), text);
}

function joinPairs(text: SpelledText, threshold: number, discount: number): SpelledText {
  const counts = new Float64Array(text.vocabularySize);
  for (const word of text.tokens) counts[word]++;
  // One map for each first word: a single map of all pairs could pass the 2^24 entries that V8 allows.
  const followers = text.words.map(() => new Map<number, number>());
  for (const sentence of sentencesOf(text)) {
    for (let at = 1; at < sentence.length; at++) {
      const seen = followers[sentence[at - 1]];
      seen.set(sentence[at], (seen.get(sentence[at]) ?? 0) + 1);
    }
  }
  const score = (a: number, b: number): number =>
    (((followers[a].get(b) ?? 0) - discount) * text.tokens.length) / (counts[a] * counts[b]);

  const words = [...text.words];
  const ids = idsOf(words);
  const tokens = new Uint32Array(text.tokens.length);
  const starts = [0];
  let size = 0;
  for (const sentence of sentencesOf(text)) {
    for (let at = 0; at < sentence.length; at++) {
      const word = sentence[at];
      const joins = at + 1 < sentence.length && score(word, sentence[at + 1]) > threshold;
      tokens[size++] = joins ? intern(`${words[word]} ${words[sentence[++at]]}`, words, ids) : word;
    }
    starts.push(size);
  }
  return {
    tokens: tokens.slice(0, size),
    sentenceStarts: Uint32Array.from(starts),
    vocabularySize: words.length,
    words,
  };
}
