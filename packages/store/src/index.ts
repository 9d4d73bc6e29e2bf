export { RUN_NAME, removeAbandonedRuns } from "./abandoned-runs.js";
export { checkModelPath } from "./check-model-path.js";
export { ContentFolder } from "./content-folder.js";
export { contentKey } from "./content-key.js";
export { readFormatVersion } from "./model-format.js";
export { type DecisionFile, type News, openDecisions } from "./open-decisions.js";
export { type ModelFile, openModel } from "./open-model.js";
export { createPrivateDatabase, keepPrivate, keepToWriters } from "./private-files.js";
export type {
  DecisionChange,
  DecisionRow,
  GlossaryRow,
  LanguagePair,
  RecordChange,
  RecordRow,
  ReviewChanges,
  ReviewRows,
} from "./rows.js";
export { pairName } from "./rows.js";
export { type CacheUsage, openCache, type StageCache } from "./stage-cache.js";
export { StoreError, type StoreErrorCode } from "./store-error.js";
export {
  deletePair,
  type ModelContents,
  type ModelSave,
  prepareSave,
  type Recovery,
  writeModel,
} from "./write-model.js";
