// The steps of the neural methods, for benchmarks that look between them.
export { buildEncoded, encodeSides, planLanguage, planTwoLanguages } from "@phrasalign/methods";
export { planSides } from "./corpora/plan-sides.js";
export { planOneLanguage } from "./one-language.js";
export { withRun } from "./run.js";
