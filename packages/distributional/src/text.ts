/** A corpus as word ids below `vocabularySize`. Contexts never cross a sentence. */
export interface Text {
  readonly tokens: Uint32Array;
  /** Each sentence's first token, then the number of tokens. */
  readonly sentenceStarts: Uint32Array;
  readonly vocabularySize: number;
}
