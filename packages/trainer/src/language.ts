import { type Matrix, rowOf } from "@phrasalign/numeric";
import type { Phrase } from "@phrasalign/phrase-encoders/neural";

export const NO_TRANSLATION = -1;

/** Phrases as the encoder reads them. */
export interface Inputs {
  /** Unit rows, which are never trained. Two languages have theirs in one space. */
  readonly vectors: Matrix;
  /** Each phrase's rows of `vectors`, in order. An empty phrase is left out of training. */
  readonly phrases: readonly (readonly number[])[];
}

/** All that is learned from in one language, as plain data. */
export interface Language extends Inputs {
  /** The text that the decoder predicts, as ids below `vocabularySize`. */
  readonly tokens: Uint32Array;
  readonly vocabularySize: number;
  /** Each sentence's first token, then the number of tokens. */
  readonly sentenceStarts: Uint32Array;
  /** Those of phrase p are from `offsets[p]` up to `offsets[p + 1]`, each with its first token and number of tokens. */
  readonly occurrences: { readonly offsets: Uint32Array; readonly starts: Uint32Array; readonly lengths: Uint8Array };
  /** Each phrase's synthetic translation among the other language's phrases, or `NO_TRANSLATION`. In a lone language, its paraphrase. */
  readonly translations?: Int32Array;
}

/** The language that a side's synthetic translations are in. */
export const otherOf = (languages: readonly Language[], side: number): Language =>
  languages[(side + 1) % languages.length];

export const phraseOf = ({ vectors, phrases }: Inputs, phrase: number): Phrase =>
  phrases[phrase].map((row) => rowOf(vectors, row));

/** The decoder's own tokens, which follow the language's. `boundary` both starts and ends a sentence. */
export const specialTokensOf = ({ vocabularySize }: Language): { boundary: number; wrap: number; tokens: number } => ({
  boundary: vocabularySize,
  wrap: vocabularySize + 1,
  tokens: vocabularySize + 2,
});
