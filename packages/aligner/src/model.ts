import type { Candidate, Corpus, Occurrences, Vocabulary } from "@phrasalign/corpus-prep";
import type { Matrix } from "@phrasalign/numeric";
import type { Lexicon } from "./lexicon/induce-lexicon.js";
import type { Composition } from "./methods/composition.js";
import type { Claims } from "./phrases/claims.js";
import type { Pairings } from "./phrases/word-pairings.js";
import type { Decision } from "./review/decision.js";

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

export type SideName = "source" | "target";

export type Both<Value> = readonly [source: Value, target: Value];

/** All that is needed to translate any term and to explain the result. */
export interface Model {
  readonly source: Side;
  readonly target: Side;
  /** Absent for `fused`. A method that has one leaves empty the fields that only `fused` reads. */
  readonly composition?: Composition;
  readonly lexicon: Lexicon;
  readonly pairings: Pairings;
  readonly claims: Claims;
  /** A term's lemmas → target candidate → their likeness to the pretrained model, for the pairs that it was shown. */
  readonly likeness: Map<string, Map<number, number>>;
  /** The aligned words' vectors, in one space. */
  readonly vectors: Both<Matrix>;
  readonly texts: Both<Text>;
  /** The dictionary as it was given, by column. */
  readonly dictionary: Both<readonly string[]>;
  /** The reviewer's decisions when the model was opened. `translate` follows them and learns from them. */
  readonly decisions?: readonly Decision[];
}
