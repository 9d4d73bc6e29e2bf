import type { Vocabulary } from "@phrasalign/corpus";
import type { Both, DictionaryEntry } from "@phrasalign/model";
import type { Matrix, Shortlist, SparseMatrix } from "@phrasalign/numeric";
import type { Similarity } from "./similarity.js";

/** Known translations of single words: a source word's id → its target words' ids. */
export type Seed = Map<number, number[]>;

/** What the corpus of one language gives. Each matrix has a row for each aligned word. */
export interface Evidence {
  readonly vocabulary: Vocabulary;
  readonly contexts: {
    readonly near: SparseMatrix;
    readonly wide: SparseMatrix;
    readonly profiles: Matrix;
    readonly mentions: Matrix;
  };
  readonly vectors: Matrix;
  /** From the pretrained multilingual model. */
  readonly prior?: Matrix;
}

/** What is known before any text is counted. */
export interface Vocabularies {
  readonly vocabularies: Both<Vocabulary>;
  /** Of the aligned words. */
  readonly lemmas: Both<readonly string[]>;
  readonly entries: readonly DictionaryEntry[];
}

/** One round of self-learning. */
export interface Round {
  readonly seed: Seed;
  /** How many of the commonest source words take part. */
  readonly size: number;
  /** Both languages' word vectors, mapped into one space through the seed. */
  readonly mapped: Both<Matrix>;
}

export type Feature = readonly [name: string, values: Float32Array];

/** A signal at work on two corpora. No feature may depend on whether the seed or the dictionary lists the pair. */
export interface OpenSignal {
  /** The pairs that it makes plain with no seed. */
  readonly firstPairs?: Seed;
  /** Each proposes pairs, and gives three features: see `similarityFeatures`. */
  similarities?(round: Round): Similarity[];
  features?(shortlist: Shortlist): Feature[];
}

/** One kind of evidence that two words translate each other. */
export interface WordSignal<Prepared = undefined> {
  /** All that it gives. The part of a name before its colon is what an explanation calls it. */
  readonly features: readonly string[];
  /** The work that needs no vectors, which is done while they are trained. It gives plain data. */
  prepare?(given: Vocabularies): Prepared;
  /** Undefined if it has nothing to go on. `known` are the dictionary's word-for-word entries. */
  open(evidence: Both<Evidence>, prepared: Prepared, known: Seed): OpenSignal | undefined;
}
