import type { AnyStage } from "@phrasalign/pipeline";
import { CONTEXTUAL_INPUTS, TOKEN_FILE } from "./neural/plan-inputs.js";
import { EXTRACTED, PARAPHRASES, SYNTHETIC } from "./neural/synthetic.js";
import { CONTEXT_VECTORS, EMBEDDINGS, MAPPING, PROJECTION, VECTOR_FILE } from "./vectors/word-stages.js";

export { METHODS } from "./catalogue.js";
export { priorOf } from "./default-method.js";
export type { General, Material, Method, Run } from "./method.js";
export { methodOf, requireDictionary, spoken } from "./method-of.js";
export { buildEncoded, type EncoderPlan, encodeSides } from "./neural/encode-sides.js";
export { planLanguage } from "./neural/plan-inputs.js";
export { type BilingualPlan, planTwoLanguages } from "./neural/two-languages.js";
export { type OneLanguagePlan, planOneSide, synonymScorer } from "./one-language.js";
export { CHOICES, type MethodOptions } from "./options.js";
export * from "./scorers.js";
export { generalVectorsOf } from "./vectors/general-data.js";
export type { TrainingOptions } from "./vectors/word-stages.js";

/** Every stage that the published methods plan, beside those of `fused`. */
export const STAGES: readonly AnyStage[] = [
  CONTEXT_VECTORS,
  PROJECTION,
  EMBEDDINGS,
  VECTOR_FILE,
  MAPPING,
  CONTEXTUAL_INPUTS,
  TOKEN_FILE,
  SYNTHETIC,
  EXTRACTED,
  PARAPHRASES,
];
