export { Heap } from "./heap.js";
export { map, type Operation, type View } from "./map.js";
export { type Factor, multiplyExact, multiplyRounded, type Rounded, roundFactor } from "./multiply.js";
export { type Folded, gather, type Ids, type Reduction, reduce, sumByIds } from "./rows.js";
export { type AmsGradRates, amsGrad, crossEntropy, type LstmPosition, lstmBackward, lstmForward } from "./training.js";
