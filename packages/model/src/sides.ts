import type { Candidate, Corpus, Occurrences, Vocabulary } from "@phrasalign/corpus";

/** One language's words and candidate terms. */
export interface Side {
  readonly language: string;
  readonly vocabulary: Vocabulary;
  readonly candidates: Candidate[];
  /** The size of the corpus. */
  readonly tokens: number;
}

/** One language's text, with the places of its candidates. */
export interface Text {
  readonly corpus: Corpus;
  readonly occurrences: Occurrences;
}

export const SIDES = ["source", "target"] as const;
export type SideName = (typeof SIDES)[number];

export type Both<Value> = readonly [source: Value, target: Value];

export interface Sides {
  readonly source: Side;
  readonly target: Side;
}
