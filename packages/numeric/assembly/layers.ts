export { addAndNormalise, gelu } from "./activation";
export { attend } from "./attention";
export { linear, quantise } from "./linear";
export { probe } from "./probe";
