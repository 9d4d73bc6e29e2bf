import type { Corpus } from "./corpus.js";
import { GrowingArray } from "./growing-array.js";

export interface WordSequence {
  readonly tokens: Uint32Array;
  readonly sentenceStarts: Uint32Array;
  readonly vocabularySize: number;
}

/** The corpus reduced to its `vocabularySize` commonest content words, which is what contexts are counted on. */
export function contentWords(corpus: Corpus, vocabularySize: number): WordSequence {
  const tokens = new GrowingArray();
  let token = 0;
  const sentenceStarts = corpus.sentenceStarts.map((start) => {
    for (; token < start; token++) {
      const word = corpus.wordIds[token];
      if (word >= 0 && word < vocabularySize) tokens.push(word);
    }
    return tokens.length;
  });
  return { tokens: tokens.toArray(), sentenceStarts, vocabularySize };
}
