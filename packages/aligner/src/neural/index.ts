// The steps of the neural methods, for benchmarks that look between them.
export { composedModel } from "../methods/build-composed.js";
export { planOneLanguage } from "../methods/one-language.js";
export { planSides } from "../pipeline/plan-sides.js";
export { StageRunner } from "../pipeline/stage-runner.js";
export { buildEncoded, encodeSides } from "./encode-sides.js";
export { planLanguage } from "./plan-inputs.js";
export { planTwoLanguages } from "./two-languages.js";
