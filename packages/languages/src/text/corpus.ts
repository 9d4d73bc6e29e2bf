/** Sentences of tokens. */
export type Tokens = Pick<Corpus, "forms" | "formIds" | "sentenceStarts">;

/** What comes before a token, by its value in `spaced`. */
export const JOINTS = ["", " ", "-"] as const;
export const [TOUCHING, SPACE, HYPHEN] = [0, 1, 2];

/** In place of a word's id: a token that is no content word, or a word that the vocabulary lacks. */
export const NO_WORD = -1;

/** A tokenised corpus. Tokens are held as parallel arrays of ids, so it can cross threads and be stored as it is. */
export interface Corpus {
  /** ISO 639 code, such as `fr`. */
  readonly language: string;
  readonly documents: string[];
  /**
   * The documents that could not be read, repeat another or are in another language. A cause completes "left out,
   * since …". Where `part` is given, such as "pages 2-10", the rest of the document is used.
   */
  readonly skipped: { name: string; cause: string; part?: string }[];
  /** How many tokens were dropped with sentences in another language. */
  readonly foreignTokens: number;
  /** Each document's first sentence, then the number of sentences. */
  readonly documentStarts: Uint32Array;
  /** Each sentence's first token, then the number of tokens. */
  readonly sentenceStarts: Uint32Array;
  /** The sentences of translation memories come first. For each, the number of its segment, which the other side shares. */
  readonly segmentIds?: Uint32Array;
  /** The distinct tokens, as written. */
  readonly forms: string[];
  readonly formIds: Uint32Array;
  /** Each token's word in `vocabulary`, or `NO_WORD` for punctuation, and for function words and numbers that tell no terms apart. */
  readonly wordIds: Int32Array;
  /** Each token's index in `TAGS`. */
  readonly tags: Uint8Array;
  /** What comes before each token: 0 nothing, 1 white space, 2 a hyphen that the corpus also writes as a space. */
  readonly spaced: Uint8Array;
  readonly vocabulary: Vocabulary;
}

/** The content words of a corpus, commonest first. A word is a lemma with all its inflected forms. */
export interface Vocabulary {
  readonly language: string;
  /** In lower case, but for an acronym or name that a common word shares its letters with: *RAM* beside *ram*. */
  readonly lemmas: string[];
  /** Occurrences as a word, and as a part of one. */
  readonly frequencies: Uint32Array;
  /** Each word's commonest tag, as an index in `TAGS`. That of a number, a letter or a negation is no content tag. */
  readonly tags: Uint8Array;
  /** Each word's parts, fully split and in order; empty for a simple word. A part may never stand alone. */
  readonly parts: number[][];
  /** Each lemma and each lower-case form → its word. A form that is often a noun gives the noun. Acronyms and names are also here as written. */
  readonly ids: Map<string, number>;
  /** The other word of a form in `ids` that is a noun too: *éolienne* → *éolien*. */
  readonly modifiers: Map<string, number>;
  /** For a language that is cut by its corpus, the cost of each token, by which any text is cut as the corpus was. Else empty. */
  readonly cutCosts: Map<string, number>;
}

/** The tokens from `start` up to `end`, spaced as they were written. */
export function textOf(corpus: Corpus, start: number, end: number): string {
  let text = "";
  for (let token = start; token < end; token++) {
    text += (token > start ? JOINTS[corpus.spaced[token]] : "") + corpus.forms[corpus.formIds[token]];
  }
  return text;
}
