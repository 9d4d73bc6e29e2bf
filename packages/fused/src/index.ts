import type { AnyStage } from "@phrasalign/pipeline";
import { CONTEXT_TOTALS, CONTEXTS } from "./evidence/count-contexts.js";
import { VECTORS } from "./evidence/train-vectors.js";
import { ENCODING } from "./prior/encode.js";
import { COMPARISON } from "./words/compare-vocabularies.js";
import { LEXICON } from "./words/induce-lexicon.js";

export type { EvidenceOptions } from "./evidence/plan-evidence.js";
export type { FusedParts } from "./parts.js";
export { buildFused, planFused } from "./plan-fused.js";
export { encode } from "./prior/encode.js";
export { encodeTexts } from "./prior/encode-texts.js";
export { type Prior, resolvePrior } from "./prior/resolve-prior.js";
export { FUSED_SCORER, fusedScorer } from "./scorer.js";

/** Every stage that `planFused` plans. */
export const STAGES: readonly AnyStage[] = [CONTEXT_TOTALS, CONTEXTS, VECTORS, ENCODING, COMPARISON, LEXICON];
