/** A corpus as word ids below `vocabularySize`. Contexts never cross a sentence. */
export interface Text {
  readonly tokens: Uint32Array;
  /** Each sentence's first token, then the number of tokens. */
  readonly sentenceStarts: Uint32Array;
  readonly vocabularySize: number;
}

/** A text that knows how its words are spelled: id i is `words[i]`. */
export interface SpelledText extends Text {
  readonly words: readonly string[];
}

/** Numbers the words from the most frequent down. Those seen under `minCount` times are dropped from the text. */
export function encodeText(sentences: readonly (readonly string[])[], minCount = 1): SpelledText {
  const counts = new Map<string, number>();
  for (const sentence of sentences) for (const word of sentence) counts.set(word, (counts.get(word) ?? 0) + 1);
  const kept = [...counts].filter(([, count]) => count >= minCount).sort((a, b) => b[1] - a[1]);
  const words = kept.map(([word]) => word);
  const ids = idsOf(words);
  const tokens = new Uint32Array(kept.reduce((sum, [, count]) => sum + count, 0));
  const sentenceStarts = new Uint32Array(sentences.length + 1);
  let size = 0;
  for (const [index, sentence] of sentences.entries()) {
    for (const word of sentence) {
      const id = ids.get(word);
      if (id !== undefined) tokens[size++] = id;
    }
    sentenceStarts[index + 1] = size;
  }
  return { tokens, sentenceStarts, vocabularySize: words.length, words };
}

/** Each word's id. A word that is listed twice has its first. */
export function idsOf(words: readonly string[]): Map<string, number> {
  const ids = new Map<string, number>();
  for (const [id, word] of words.entries()) if (!ids.has(word)) ids.set(word, id);
  return ids;
}

/** The id of `word` in a growing vocabulary, to which it is added if it is new. */
export function intern(word: string, words: string[], ids: Map<string, number>): number {
  const id = ids.get(word) ?? words.push(word) - 1;
  ids.set(word, id);
  return id;
}

/** Each sentence as a view of the tokens. */
export function* sentencesOf({ tokens, sentenceStarts }: Text): Generator<Uint32Array> {
  for (let i = 1; i < sentenceStarts.length; i++) yield tokens.subarray(sentenceStarts[i - 1], sentenceStarts[i]);
}
