import { tf } from "../backends/index.js";
import type { Encoder } from "./encoder.js";
import { linear, linearShapes, sumPositions, unitRows } from "./layers.js";
import type { Shapes, Tensors } from "./weights.js";

const [LAYERS, HEADS] = [[0, 1, 2, 3], 4];

/** Equation 3.59 of Liu (2020), with each position's row repeated for every phrase. */
function positionalEncodings(length: number, phrases: number, size: number): tf.Tensor2D {
  const data = new Float32Array(length * phrases * size);
  for (let position = 0; position < length; position++) {
    const row = Float32Array.from({ length: size }, (_, axis) =>
      (axis % 2 ? Math.cos : Math.sin)(position / 10000 ** ((axis - (axis % 2)) / size)),
    );
    for (let phrase = 0; phrase < phrases; phrase++) data.set(row, (position * phrases + phrase) * size);
  }
  return tf.tensor2d(data, [length * phrases, size]);
}

const normShapes = (name: string, size: number): Shapes => ({ [name]: [1, size, 1], [`${name}.bias`]: [1, size, 0] });

function layerNorm(rows: tf.Tensor2D, weights: Tensors, name: string): tf.Tensor2D {
  const unit = unitRows(tf.sub(rows, tf.mean(rows, 1, true)));
  return tf.add(tf.mul(unit, tf.mul(weights[name], Math.sqrt(rows.shape[1]))), weights[`${name}.bias`]);
}

/** Equations 3.57 and 3.58. */
function attend(rows: tf.Tensor2D, length: number, weights: Tensors, layer: number): tf.Tensor2D {
  const width = weights[`${layer}.merge`].shape[0] / HEADS;
  const [queries, keys, values] = tf
    .split(linear(rows, weights, `${layer}.heads`), 3, 1)
    .map((part) => tf.transpose(tf.reshape(part, [length, -1, width]), [1, 0, 2]));
  const attention = tf.softmax(tf.div(tf.matMul(queries, keys, false, true), Math.sqrt(width)));
  const heads = tf.transpose(tf.matMul(attention, values), [1, 0, 2]);
  return linear(tf.reshape(heads, [-1, HEADS * width]), weights, `${layer}.merge`);
}

/** Four layers of four heads, twice as wide inside as outside (section 3.6.3; Vaswani et al. 2017), then the mean. */
export const transformer: Encoder = {
  shapes(inputs, size) {
    const heads = HEADS * Math.ceil(size / HEADS);
    const layers = LAYERS.flatMap((layer) => [
      linearShapes(`${layer}.heads`, size, 3 * heads),
      linearShapes(`${layer}.merge`, heads, size),
      normShapes(`${layer}.attended`, size),
      linearShapes(`${layer}.widen`, size, 2 * size),
      linearShapes(`${layer}.narrow`, 2 * size, size),
      normShapes(`${layer}.fed`, size),
    ]);
    return Object.assign(linearShapes("input", inputs, size), ...layers);
  },
  encode(words, length, weights) {
    const positions = positionalEncodings(length, words.shape[0] / length, weights.input.shape[1]);
    let rows = tf.add<tf.Tensor2D>(linear(words, weights, "input"), positions);
    for (const layer of LAYERS) {
      rows = layerNorm(tf.add(rows, attend(rows, length, weights, layer)), weights, `${layer}.attended`);
      const fed = linear(tf.relu(linear(rows, weights, `${layer}.widen`)), weights, `${layer}.narrow`);
      rows = layerNorm(tf.add(rows, fed), weights, `${layer}.fed`);
    }
    return tf.div(sumPositions(rows, length), length);
  },
};
