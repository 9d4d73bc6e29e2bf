import type { Matrix, SparseMatrix } from "@phrasalign/numeric";
import type { Training } from "@phrasalign/trainer";
import type { Explanation } from "../entry.js";
import type { Both } from "../model.js";

/** Each word is replaced by a translation that the dictionary lists. */
export interface Stack {
  readonly kind: "stack";
  readonly sameLength: boolean;
}

/** The words' vectors are compared one to one if the lengths must be the same, and else as sums. */
export interface Compared {
  readonly kind: "compared";
  readonly sameLength: boolean;
  /** Unit context vectors, over the target's contexts. Without them, the model's `vectors` are compared. */
  readonly contexts?: Both<SparseMatrix>;
  /** The length of each target candidate's sum; 0 if one of its words has no vector. */
  readonly norms: Float32Array;
  /** What CSLS adds to each target candidate's cosine. */
  readonly penalties?: Float32Array;
}

/** An encoder that reads phrases word by word, with what it takes to read new ones. */
export interface Trained extends Training {
  /** What is subtracted from a contextual model's vectors. */
  readonly centre?: Float32Array;
  /** Whether source and target are one corpus, so that a term's answers are its synonyms. */
  readonly oneLanguage: boolean;
}

/** Each phrase is encoded whole: by a `trained` encoder, or else by a pretrained model. */
export interface Whole extends Pick<Compared, "penalties"> {
  readonly kind: "whole";
  /** The pretrained model's name or folder, absent for the default, and the key of its content. */
  readonly prior?: { readonly name?: string; readonly key: string };
  readonly trained?: Trained;
  /** The source terms that have been encoded. */
  readonly terms: Map<string, Float32Array>;
  /** A unit row for each target candidate. */
  readonly targets: Matrix;
}

/** How a method other than `fused` makes a phrase's translations. It is plain data, and is saved with the model. */
export type Composition = Stack | Compared | Whole;

/** A term's score with each target candidate, at most 1. A candidate that is ruled out has -Infinity. */
export interface Scores {
  readonly values: Float32Array;
  /** The share of the term's words that the values rest on, if some may have been passed over. */
  readonly coverage?: number;
  /** The word-to-word match with a candidate. */
  words(candidate: number): Explanation["words"];
}
