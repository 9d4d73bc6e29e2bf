export {
  type AlignedSpaces,
  type AlignSpacesOptions,
  alignSpaces,
  type Space,
  SUPERVISIONS,
  type Supervision,
} from "./align-spaces.js";
export { checkMapping, type MappingCheck } from "./check-mapping.js";
export {
  CSLS_NEIGHBOURS,
  cslsNeighbours,
  hubness,
  hubPenalties,
  type Retrieval,
  type RetrievalOptions,
  retrieve,
} from "./csls.js";
export { BweError, type BweErrorCode } from "./errors.js";
export { applyMapping, fitMapping, MAPPINGS, type Mapping, type MappingSteps, standardise } from "./mapping.js";
export { NORMALISATIONS, type NormalisationStep, type Normaliser, type Projection, project } from "./projection.js";
export { dictionaryPairs, type Pair } from "./seed.js";
export type { SelfLearningOptions } from "./self-learning.js";
