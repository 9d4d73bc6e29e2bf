import type { Matrix } from "@phrasalign/numeric";
import type { Training } from "@phrasalign/trainer";
import type { PriorRecord } from "./pretrained.js";

/** An encoder that reads phrases word by word, with what it takes to read new ones. */
export interface Trained extends Training {
  /** What is subtracted from a contextual model's vectors. */
  readonly centre?: Float32Array;
  /** Whether source and target are one corpus, so that a term's answers are its synonyms. */
  readonly oneLanguage: boolean;
}

/** Each phrase is encoded whole: by a `trained` encoder, or else by a pretrained model. */
export interface Whole {
  readonly prior?: PriorRecord;
  readonly trained?: Trained;
  /** The source terms that have been encoded. */
  readonly terms: Map<string, Float32Array>;
  /** A unit row for each target candidate. */
  readonly targets: Matrix;
  /** What CSLS adds to each target candidate's cosine. */
  readonly penalties?: Float32Array;
}
