import { MAPPINGS, NORMALISATIONS, SUPERVISIONS } from "@phrasalign/bwe";
import { MEASURES, VECTOR_MODELS } from "@phrasalign/distributional";
import type { BackendName } from "@phrasalign/phrase-encoders/backends";
import { OBJECTIVES, PRESETS } from "@phrasalign/trainer/settings";

export const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

/** The values of each option that takes a name. */
export const CHOICES = {
  /** Whether a translation must have as many content words as its term. */
  lengths: ["same", "variable"],
  measure: namesOf(MEASURES),
  /** How a general corpus enters the counts: SSA or GSA. */
  generalCounts: ["selective", "global"],
  /** How general data enters the vectors. A vector file can only be joined. */
  generalVectors: ["merged", "joined"],
  vectorModel: VECTOR_MODELS,
  mapping: namesOf(MAPPINGS),
  normalisation: namesOf(NORMALISATIONS),
  supervision: namesOf(SUPERVISIONS),
  retrieval: ["nearest", "csls"],
  preset: namesOf(PRESETS),
  objective: OBJECTIVES,
  /**
   * What is back-translated: nothing, single words by their vectors, or also the sure pairs of `fused`.
   * In one language, `phrases` pairs like terms, and the others add nothing.
   */
  synthetic: ["none", "words", "phrases"],
  backend: ["simd", "tensorflow", "webgpu"] satisfies BackendName[],
} as const;

type Chosen = { readonly [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] };

/** The options of which a named method is a bundle. */
export interface MethodOptions extends Chosen {
  /** Words on either side that count as context. */
  readonly window?: number;
  /** A context at distance d counts d^-decay: DSC. From 0 to 1. */
  readonly decay?: number;
  /** General-language data: a corpus, or for a method with word vectors also a vector file. */
  readonly sourceGeneral?: string;
  readonly targetGeneral?: string;
  /** A BERT-family model, by name or folder, that gives an encoder its word vectors. */
  readonly contextual?: string;
  /** The same from a file of any model's vectors for each token. */
  readonly sourceTokens?: string;
  readonly targetTokens?: string;
  /** The most updates of an encoder's training, and their size, in place of the preset's. */
  readonly steps?: number;
  readonly learningRate?: number;
}
