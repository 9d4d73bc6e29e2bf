export { encodeBatch, encodePhrases, encoderShapes, type Phrase, type TrainedEncoder } from "./encoders.js";
export { linear, linearShapes, lstm, lstmShapes, unitRows } from "./layers.js";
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
