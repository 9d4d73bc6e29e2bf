import { type Corpus, GrowingArray } from "@phrasalign/languages";

export interface WordSequence {
  readonly tokens: Uint32Array;
  readonly sentenceStarts: Uint32Array;
  readonly vocabularySize: number;
}

/**
 * The corpus reduced to its `vocabularySize` commonest content words, which is what contexts are counted on.
 * `withParts` puts a compound's parts right after it, also where the compound itself is too rare to be kept.
 */
export function contentWords(corpus: Corpus, vocabularySize: number, { withParts = false } = {}): WordSequence {
  const tokens = new GrowingArray();
  let token = 0;
  const sentenceStarts = corpus.sentenceStarts.map((start) => {
    for (; token < start; token++) {
      const word = corpus.wordIds[token];
      if (word >= 0 && word < vocabularySize) tokens.push(word);
      if (word < 0 || !withParts) continue;
      for (const part of corpus.vocabulary.parts[word]) if (part < vocabularySize) tokens.push(part);
    }
    return tokens.length;
  });
  return { tokens: tokens.toArray(), sentenceStarts, vocabularySize };
}
