import type { Both, Dictionary } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import type { SegmentEvidence } from "@phrasalign/parallel";
import type { Claims } from "./phrases/claims.js";
import type { ComparedContexts } from "./phrases/compare-contexts.js";
import type { Pairings } from "./phrases/word-pairings.js";
import type { PriorPart } from "./prior/term-reader.js";
import type { Lexicon } from "./words/induce-lexicon.js";

/** All that `fused` has learned of two sides. The first format of the model file lacks the optional parts. */
export interface FusedParts {
  readonly lexicon: Lexicon;
  readonly dictionary: Dictionary;
  readonly pairings: Pairings;
  readonly claims: Claims;
  readonly contexts?: ComparedContexts | null;
  readonly prior?: PriorPart | null;
  readonly segments?: SegmentEvidence | null;
  /** The aligned words' vectors, in one space. */
  readonly vectors: Both<Matrix>;
  /** The content key of the rankers that it was made with. */
  readonly rankers?: string;
}
