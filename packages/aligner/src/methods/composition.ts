import type { Matrix } from "@phrasalign/numeric";
import type { Explanation } from "../entry.js";

/** A pretrained model encodes each phrase whole. */
export interface Whole {
  readonly kind: "whole";
  /** The model's name or folder, absent for the default, and the key of its content. */
  readonly prior: { readonly name?: string; readonly key: string };
  /** The source terms that have been encoded. */
  readonly terms: Map<string, Float32Array>;
  /** A unit row for each target candidate. */
  readonly targets: Matrix;
  /** What CSLS adds to each target candidate's cosine. */
  readonly penalties?: Float32Array;
}

/** How a method other than `fused` makes a phrase's translations. It is plain data, and is saved with the model. */
export type Composition = Whole;

/** A term's score with each target candidate, at most 1. A candidate that is ruled out has -Infinity. */
export interface Scores {
  readonly values: Float32Array;
  /** The word-to-word match with a candidate. */
  words(candidate: number): Explanation["words"];
}
