import { tf } from "../backends/index.js";
import type { Encoder } from "./encoder.js";
import { linear, linearShapes, positionsOf, sumPositions, tanhLayer } from "./layers.js";
import { lstm, lstmShapes } from "./lstm.js";

/** A kernel of 2 over the phrase with a zero vector at either end, then the mean (Liu 2020, section 3.6.3). */
export const cnn: Encoder = {
  shapes: (inputs, outputs) => linearShapes("kernel", 2 * inputs, outputs),
  encode(words, length, weights) {
    const zeros = tf.zeros<tf.Rank.R2>([words.shape[0] / length, words.shape[1]]);
    const windows = tf.concat([tf.concat([zeros, words]), tf.concat([words, zeros])], 1);
    return tf.div(sumPositions(tanhLayer(windows, weights, "kernel"), length + 1), length + 1);
  },
};

/** The last state of equation 3.19 (Elman 1990). */
export const recurrent: Encoder = {
  shapes: (inputs, outputs) => ({ ...linearShapes("input", inputs, outputs), state: [outputs, outputs] }),
  encode(words, length, weights) {
    const [first, ...rest] = positionsOf(linear(words, weights, "input"), length);
    return rest.reduce(
      (state, own) => tf.tanh(tf.add<tf.Tensor2D>(own, tf.matMul(state, weights.state))),
      tf.tanh(first),
    );
  },
};

export const lstmEncoder: Encoder = {
  shapes: (inputs, outputs) => lstmShapes("lstm", inputs, outputs),
  encode(words, length, weights) {
    const phrases = words.shape[0] / length;
    return tf.slice(
      lstm({ rows: words, counts: new Array(length).fill(phrases) }, weights, "lstm"),
      words.shape[0] - phrases,
    );
  },
};

/** The last state of equations 3.38 to 3.40 (Cho et al. 2014). */
export const gru: Encoder = {
  shapes: (inputs, outputs) => ({
    ...linearShapes("input", inputs, 3 * outputs),
    gates: [outputs, 2 * outputs],
    state: [outputs, outputs],
  }),
  encode(words, length, weights) {
    const units = weights.state.shape[0];
    return positionsOf(linear(words, weights, "input"), length).reduce(
      (state, own) => {
        const [gates, input] = tf.split(own, [2 * units, units], 1);
        const [update, reset] = tf.split(tf.sigmoid(tf.add(gates, tf.matMul(state, weights.gates))), 2, 1);
        const candidate = tf.tanh(tf.add(input, tf.matMul(tf.mul(reset, state), weights.state)));
        return tf.add<tf.Tensor2D>(candidate, tf.mul(update, tf.sub(state, candidate)));
      },
      tf.zeros<tf.Rank.R2>([words.shape[0] / length, units]),
    );
  },
};
