import { tf } from "../backends/index.js";
import type { Shapes, Tensors } from "./weights.js";

export const linearShapes = (name: string, inputs: number, outputs: number): Shapes => ({
  [name]: [inputs, outputs],
  [`${name}.bias`]: [1, outputs, 0],
});

export function linear(input: tf.Tensor2D, weights: Tensors, name: string): tf.Tensor2D {
  return tf.add(tf.matMul(input, weights[name]), weights[`${name}.bias`]);
}

export const tanhLayer = (input: tf.Tensor2D, weights: Tensors, name: string): tf.Tensor2D =>
  tf.tanh(linear(input, weights, name));

/** The rows of each position, from a tensor that has one position's rows after another's. */
export const positionsOf = (rows: tf.Tensor2D, length: number): tf.Tensor2D[] =>
  length === 1 ? [rows] : tf.split(rows, length);

export const sumPositions = (rows: tf.Tensor2D, length: number): tf.Tensor2D =>
  positionsOf(rows, length).reduce((sum, position) => tf.add(sum, position));

/** Keeps a row of zeros from becoming NaN. */
const EPSILON = 1e-6;

export function unitRows(rows: tf.Tensor2D): tf.Tensor2D {
  return tf.div(rows, tf.sqrt(tf.add(tf.sum(tf.square(rows), 1, true), EPSILON)));
}
