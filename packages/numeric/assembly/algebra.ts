export { addPostings, sumColumns } from "./accumulation";
export { addScaled, dot, rotate } from "./float64";
export { probe } from "./probe";
export { multiplyPacked, pack } from "./product";
export { drain, offer } from "./selection";
