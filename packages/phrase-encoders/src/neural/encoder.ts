import type { tf } from "../backends/index.js";
import type { Shapes, Tensors } from "./weights.js";

/** Turns phrases of one length into one vector each. */
export interface Encoder {
  /** Its weights, for word vectors of `inputs` numbers and phrase vectors of `outputs`. A pooling has none. */
  shapes?(inputs: number, outputs: number): Shapes;
  /** `words` has a row for the first word of each phrase, then one for the second word of each, and so on. */
  encode(words: tf.Tensor2D, length: number, weights: Tensors): tf.Tensor2D;
}
