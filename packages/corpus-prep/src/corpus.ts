/** A tokenised corpus. Tokens are held as parallel arrays of ids, so it can cross threads and be stored as it is. */
export interface Corpus {
  /** ISO 639 code, such as `fr`. */
  readonly language: string;
  readonly documents: string[];
  /** The documents that could not be read. */
  readonly skipped: { name: string; cause: string }[];
  /** How many tokens were dropped with sentences in another language. */
  readonly foreignTokens: number;
  /** Each document's first sentence, then the number of sentences. */
  readonly documentStarts: Uint32Array;
  /** Each sentence's first token, then the number of tokens. */
  readonly sentenceStarts: Uint32Array;
  /** The distinct tokens, as written. */
  readonly forms: string[];
  readonly formIds: Uint32Array;
  /** Each token's word in `vocabulary`, or -1 for function words, numbers and punctuation. */
  readonly wordIds: Int32Array;
  /** Each token's index in `TAGS`. */
  readonly tags: Uint8Array;
  /** 1 where white space comes before the token. */
  readonly spaced: Uint8Array;
  readonly vocabulary: Vocabulary;
}

/** The content words of a corpus, commonest first. A word is a lemma with all its inflected forms. */
export interface Vocabulary {
  readonly language: string;
  /** In lower case. */
  readonly lemmas: string[];
  readonly frequencies: Uint32Array;
  /** Each lemma and each lower-case form → the word that it most often stands for. */
  readonly ids: Map<string, number>;
}

/** The tokens from `start` up to `end`, spaced as they were written. */
export function textOf(corpus: Corpus, start: number, end: number): string {
  let text = "";
  for (let token = start; token < end; token++) {
    text += (token > start && corpus.spaced[token] ? " " : "") + corpus.forms[corpus.formIds[token]];
  }
  return text;
}
