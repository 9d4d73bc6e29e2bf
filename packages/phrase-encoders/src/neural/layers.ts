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

export const lstmShapes = (name: string, inputs: number, units: number): Shapes => ({
  ...linearShapes(name, inputs, 4 * units),
  [`${name}.state`]: [units, 4 * units],
});

export interface LstmStart {
  /** The hidden state before the first position; zeros when absent. */
  readonly state?: tf.Tensor2D;
  /** Added to the gates at every position. */
  readonly gates?: tf.Tensor2D;
}

/** Each position's hidden state (Liu 2020, equations 3.33 to 3.37). The gates' order is input, forget, cell, output. */
export function lstm(
  rows: tf.Tensor2D,
  length: number,
  weights: Tensors,
  name: string,
  start: LstmStart = {},
): tf.Tensor2D[] {
  const bias = start.gates ? tf.add(start.gates, weights[`${name}.bias`]) : weights[`${name}.bias`];
  let state = start.state;
  let cell: tf.Tensor2D | undefined;
  // The inputs of the whole sequence go through one product.
  return positionsOf(tf.matMul(rows, weights[name]), length).map((own) => {
    const gates = tf.add(state ? tf.add(own, tf.matMul(state, weights[`${name}.state`])) : own, bias);
    const [input, forget, candidate, output] = tf.split<tf.Tensor2D>(gates, 4, 1);
    const added = tf.mul<tf.Tensor2D>(tf.sigmoid(input), tf.tanh(candidate));
    cell = cell ? tf.add<tf.Tensor2D>(tf.mul(tf.sigmoid(forget), cell), added) : added;
    state = tf.mul<tf.Tensor2D>(tf.sigmoid(output), tf.tanh(cell));
    return state;
  });
}

/** Keeps a row of zeros from becoming NaN. */
const EPSILON = 1e-6;

export function unitRows(rows: tf.Tensor2D): tf.Tensor2D {
  return tf.div(rows, tf.sqrt(tf.add(tf.sum(tf.square(rows), 1, true), EPSILON)));
}
