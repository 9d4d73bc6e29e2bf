import type { Both, Dictionary } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import type { Claims } from "./phrases/claims.js";
import type { Pairings } from "./phrases/word-pairings.js";
import type { Lexicon } from "./words/induce-lexicon.js";

/** All that `fused` has learned of two sides. */
export interface FusedParts {
  readonly lexicon: Lexicon;
  readonly dictionary: Dictionary;
  readonly pairings: Pairings;
  readonly claims: Claims;
  /** A term's lemmas → target candidate → their cosine in the pretrained model, for the pairs that it was shown. */
  readonly likeness: Map<string, Map<number, number>>;
  /** The aligned words' vectors, in one space. */
  readonly vectors: Both<Matrix>;
  /** The content keys of the weights that made it. The first format of the model file did not record them. */
  readonly origin?: { readonly rankers: string; readonly prior?: string };
}
