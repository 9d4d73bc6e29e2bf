// A kernel here takes its share of a job as `first` to `last`, and then the address of its thread's scratch memory.
export { probe } from "./probe";
export { amsGrad } from "./tensor/amsgrad";
export { crossEntropy } from "./tensor/cross-entropy";
export { lstmBackward, lstmForward } from "./tensor/lstm";
export { map, Operation } from "./tensor/map";
export { multiplyExact, multiplyRounded, roundLines } from "./tensor/multiply";
export { gather, reduce, scatterAdd } from "./tensor/reduce";
