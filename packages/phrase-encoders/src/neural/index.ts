export { encodeBatch, encodePhrases, encoderShapes, type Phrase, type TrainedEncoder } from "./encoders.js";
export { linear, linearShapes, unitRows } from "./layers.js";
export { lstm, lstmShapes, type Sequences } from "./lstm.js";
export { type EncoderName, NETWORKS, type NetworkName, POOLINGS } from "./names.js";
export {
  downloadWeights,
  drawWeights,
  mapValues,
  type Shapes,
  type Tensors,
  uploadWeights,
  type Weights,
} from "./weights.js";
