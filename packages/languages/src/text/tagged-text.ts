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

/** Sentences whose tokens have tags, from whichever tagger. */
export interface TaggedText {
  readonly text: TokenisedText;
  readonly tags: Uint8Array;
  /** `countReadings` of the text. */
  readonly counts: TagCounts;
  readonly lemmatise: Lemmatise;
  readonly cutCosts?: Map<string, number>;
}
