export { CSLS_NEIGHBOURS, cslsNeighbours, hubness } from "./csls.js";
export { applyMapping, fitMapping, MAPPINGS, type Mapping, type MappingSteps, standardise } from "./mapping.js";
