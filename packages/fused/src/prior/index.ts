// How a model keeps the pretrained one's vectors, for other packages to read and to extend.
export { type Directions, REDUCTION, type Reduction, reduce, unitVectors } from "./reduction.js";
export type { PriorPart } from "./term-reader.js";
