import { tf } from "../backends/index.js";
import type { Encoder } from "./encoder.js";
import { linearShapes, sumPositions, tanhLayer } from "./layers.js";
import type { Shapes } from "./weights.js";

const halves = (size: number): Shapes => ({
  ...linearShapes("left", size, size),
  ...linearShapes("right", size, size),
});

/** The tree-free recursive network (Liu 2020, equation 3.62): neighbours are joined, level by level, until one is left. */
export const tfRnn: Encoder = {
  shapes: (inputs, outputs) => ({ ...halves(inputs), ...linearShapes("output", inputs, outputs) }),
  encode(words, length, weights) {
    const phrases = words.shape[0] / length;
    const join = (before: tf.Tensor2D, after: tf.Tensor2D): tf.Tensor2D =>
      tf.tanh(tf.add<tf.Tensor2D>(tanhLayer(before, weights, "right"), tanhLayer(after, weights, "left")));
    // A single word has no neighbour, and joins its own two halves.
    let level = length === 1 ? join(words, words) : words;
    for (let rows = (length - 1) * phrases; rows > 0; rows -= phrases) {
      level = join(tf.slice(level, 0, rows), tf.slice(level, phrases, rows));
    }
    return tanhLayer(level, weights, "output");
  },
};

/** The semi tree-free recursive network (equation 6.12): one level of joins, summed. A zero vector precedes the phrase. */
export const stfRnn: Encoder = {
  shapes: (inputs, outputs) => ({ ...halves(inputs), ...linearShapes("output", 2 * inputs, outputs) }),
  encode(words, length, weights) {
    const [rows, size] = words.shape;
    const before = tf.slice(tf.concat([tf.zeros<tf.Rank.R2>([rows / length, size]), words]), 0, rows);
    const joined = tf.concat([tanhLayer(before, weights, "right"), tanhLayer(words, weights, "left")], 1);
    return sumPositions(tanhLayer(joined, weights, "output"), length);
  },
};
