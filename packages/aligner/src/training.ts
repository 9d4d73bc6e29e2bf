// What it takes to train the shipped rankers again.
export { planSides } from "./corpora/plan-sides.js";
export { STAGE_MODULE, withRun } from "./run.js";
export { planReader } from "./terms/plan-reader.js";
