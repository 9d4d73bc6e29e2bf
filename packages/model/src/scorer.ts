import type { PhraseWord } from "@phrasalign/corpus";
import type { Decision, Explanation } from "@phrasalign/glossary";
import type { Matrix } from "@phrasalign/numeric";
import type { SegmentEvidence } from "@phrasalign/parallel";
import type { Rules } from "./rules.js";
import type { Both, SideName, Sides, Text } from "./sides.js";
import type { Term } from "./term.js";

/** A translation that a method puts forward. */
export interface Proposal {
  readonly target: string;
  /** Its place among the target candidates. One that comes from the dictionary alone has none. */
  readonly candidate?: number;
  readonly score: number;
  explain?(): Explanation;
}

/** A decision, with the content words of its source term. */
export interface DecidedPair {
  readonly decision: Decision;
  readonly words: readonly PhraseWord[];
}

/** A reviewer's decisions, for a scorer that learns from them. */
export interface Feedback {
  /** The decisions on terms that hold a word. It is the same array for as long as they stay the same. */
  about(lemma: string): readonly DecidedPair[];
  /** Accepted pairs from which to learn what holds for all terms. It too is the same array while they stay the same. */
  examples(): readonly DecidedPair[];
}

export interface Query {
  readonly term: Term;
  /** How many of the target corpus's candidates are wanted. */
  readonly size: number;
}

/** One side's terms in the space that both sides share. */
export interface TermSpace {
  /** The candidates that have a vector, in their order. */
  readonly candidates: readonly number[];
  /** A unit row for each of `candidates`. */
  readonly vectors: Matrix;
  vectorOf(term: string): Float32Array | undefined;
  /** Rows for the first `size` of `candidates` in which translations lie closer than in `vectors`. */
  linked?(size: number): Matrix;
}

/** What a method has learned of two sides. Nothing that it is asked changes what it answers later. */
export interface Scorer {
  /** The name of the `ScorerKind` that restores it. */
  readonly kind: string;
  /** All that it knows, as plain data. Each field is a part of the model's file. */
  readonly parts: object;
  /** Whether its scores are probabilities, or only similarities. */
  readonly isCalibrated: boolean;
  /** Each query's proposals, best first. `maxWords` counts linking words too. */
  propose(queries: readonly Query[], options: { maxWords?: number; feedback?: Feedback }): Proposal[][];
  /** Encodes terms ahead of `propose`, where the encoder cannot be called synchronously. */
  prepare?(terms: readonly string[]): Promise<void>;
  /** Why these terms would score otherwise here than where the scorer was made, if they would. */
  caveat?(terms: readonly string[]): string | undefined;
  /** The scorer from target to source. Throws `OPTION_INVALID` if the method translates one way only. */
  reverse(): Scorer;
  /** Throws `NO_VECTORS`. */
  space(side: SideName): TermSpace;
}

export interface ScorerKind {
  readonly name: string;
  /** `parts` are a scorer's own, whose fields may be decoded only when they are first read. */
  restore(sides: Sides, parts: never): Scorer;
}

/** All that is needed to translate any term and to explain the result. */
export interface Model extends Sides {
  readonly scorer: Scorer;
  readonly texts: Both<Text>;
  /** What memories and translated documents tell, if there were any. A scorer that needs it has it as its part `segments`. */
  readonly segments?: SegmentEvidence;
  /** The reviewer's decisions when the model was opened. `translate` follows them and learns from them. */
  readonly decisions?: readonly Decision[];
  readonly rules?: Rules;
}
