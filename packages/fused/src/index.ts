import type { AnyStage } from "@phrasalign/pipeline";
import { CONTEXT_TOTALS, CONTEXTS } from "./evidence/count-contexts.js";
import { TERM_CONTEXTS } from "./evidence/term-contexts.js";
import { VECTORS } from "./evidence/train-vectors.js";
import { COMPARED_CONTEXTS } from "./phrases/compare-contexts.js";
import { ENCODING } from "./prior/encode.js";
import { REDUCTION } from "./prior/reduction.js";
import { PRIOR_RIVALS } from "./prior/term-vectors.js";
import { COMPARISON } from "./words/compare-vocabularies.js";
import { LEXICON } from "./words/induce-lexicon.js";
import { SEGMENT_LINKS } from "./words/segment-links.js";

export type { EvidenceOptions } from "./evidence/plan-evidence.js";
export type { FusedParts } from "./parts.js";
export { buildFused, planFused } from "./plan-fused.js";
export { encode } from "./prior/encode.js";
export { encodeTexts } from "./prior/encode-texts.js";
export { type Prior, resolvePrior } from "./prior/resolve-prior.js";
export { FUSED_SCORER, fusedScorer } from "./scorer.js";

/** Every stage that `planFused` plans. */
export const STAGES: readonly AnyStage[] = [
  CONTEXT_TOTALS,
  CONTEXTS,
  VECTORS,
  ENCODING,
  REDUCTION,
  PRIOR_RIVALS,
  COMPARISON,
  LEXICON,
  SEGMENT_LINKS,
  TERM_CONTEXTS,
  COMPARED_CONTEXTS,
];
