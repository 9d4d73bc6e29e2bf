import type { TokenisedText } from "./tokenised-text.js";

/** A lower-case form, taken as one part of speech. Names count as nouns. */
export interface Reading {
  readonly form: string;
  readonly tag: number;
}

/** Each lower-case form of a content word → how often it has each content tag. */
export type TagCounts = ReadonlyMap<string, readonly number[]>;

/** Gives a reading its lemma, in lower case. */
export type Lemmatise = (reading: Reading) => string;

/** A word that some tokens are, whatever the other uses of their lower-case form may be. */
export interface OwnWord {
  /** What a look-up finds it by. */
  readonly form: string;
  readonly lemma: string;
  /** The lemma with its capitals, which stands in for it where a common word has the same one. */
  readonly cited?: string;
  readonly tag: number;
}

/** By token. */
export type OwnWords = Map<number, OwnWord>;

/** Sentences whose tokens have tags, from whichever tagger. */
export interface TaggedText {
  readonly text: TokenisedText;
  readonly tags: Uint8Array;
  /** `countReadings` of the text. */
  readonly counts: TagCounts;
  readonly lemmatise: Lemmatise;
  /** Whether a list has a form: in lower case as a common word, or with a capital as a name. */
  readonly isListed?: (form: string) => boolean;
  readonly cutCosts?: Map<string, number>;
}
