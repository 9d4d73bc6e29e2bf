export { checkModelPath } from "./check-model-path.js";
export { contentKey } from "./content-key.js";
export type { DecisionChange, DecisionRow } from "./decision-table.js";
export type { GlossaryRow } from "./glossary-table.js";
export { type DecisionFile, openDecisions } from "./open-decisions.js";
export { type ModelFile, openModel } from "./open-model.js";
export { openCache, type StageCache } from "./stage-cache.js";
export { StoreError, type StoreErrorCode } from "./store-error.js";
export { type ModelContents, writeModel } from "./write-model.js";
