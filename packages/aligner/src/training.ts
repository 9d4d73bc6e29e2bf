// What it takes to train the shipped rankers again.
export { planSides } from "./corpora/plan-sides.js";
export { withRun } from "./run.js";
