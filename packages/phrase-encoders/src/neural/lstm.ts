import { hasKernel, runKernel, tf } from "../backends/index.js";
import { linearShapes } from "./layers.js";
import type { Shapes, Tensors } from "./weights.js";

export const lstmShapes = (name: string, inputs: number, units: number): Shapes => ({
  ...linearShapes(name, inputs, 4 * units),
  [`${name}.state`]: [units, 4 * units],
});

/**
 * Sequences without padding. They go longest first: the first position of all, then the second of those that have one,
 * and so on.
 */
export interface Sequences {
  /** The input at each place, or with `ids` a table of the different inputs. */
  readonly rows: tf.Tensor2D;
  readonly ids?: tf.Tensor1D;
  /** How many sequences reach each position. */
  readonly counts: readonly number[];
}

/** Each has a row for each sequence. */
export interface LstmStart {
  /** The hidden state before the first position; zeros when absent. */
  readonly state?: tf.Tensor2D;
  /** Added to the gates at every position. */
  readonly gates?: tf.Tensor2D;
}

type Operands = [inputs: tf.Tensor2D, bias: tf.Tensor2D, weights: tf.Tensor2D, first: tf.Tensor2D];

/** The hidden state at each place (Liu 2020, equations 3.33 to 3.37). The gates' order is input, forget, cell, output. */
export function lstm(
  { rows, ids, counts }: Sequences,
  weights: Tensors,
  name: string,
  start: LstmStart = {},
): tf.Tensor2D {
  const recurrent = weights[`${name}.state`];
  const bias = tf.add<tf.Tensor2D>(start.gates ?? tf.zeros([counts[0], 1]), weights[`${name}.bias`]);
  const first = start.state ?? tf.zeros<tf.Rank.R2>([counts[0], recurrent.shape[0]]);
  // The inputs of all positions go through one product.
  const inputs = tf.matMul<tf.Tensor2D>(rows, weights[name]);
  return (hasKernel("Lstm") ? atOnce : stepByStep)(
    [ids ? tf.gather(inputs, ids) : inputs, bias, recurrent, first],
    counts,
  );
}

function stepByStep([inputs, bias, weights, first]: Operands, counts: readonly number[]): tf.Tensor2D {
  let [state, cell] = [first, tf.zerosLike(first)];
  const states = tf.split<tf.Tensor2D>(inputs, [...counts]).map((own) => {
    const [count] = own.shape;
    if (count < state.shape[0]) [state, cell, bias] = [state, cell, bias].map((all) => tf.slice(all, 0, count));
    const gates = tf.add(tf.add(own, tf.matMul(state, weights)), bias);
    const [input, forget, candidate, output] = tf.split<tf.Tensor2D>(gates, 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), cell), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    state = tf.mul(tf.sigmoid(output), tf.tanh(cell));
    return state;
  });
  return tf.concat(states);
}

function atOnce(operands: Operands, counts: readonly number[]): tf.Tensor2D {
  const run = tf.customGrad((...given) => {
    const [inputs, bias, recurrent, first, save] = given as [...Operands, tf.GradSaveFunc];
    const [value, ...kept] = runKernel("Lstm", { inputs, bias, weights: recurrent, first }, { counts });
    save([recurrent, ...kept]);
    return {
      value,
      gradFunc(gradient, [weights, earlier, gates, cells]) {
        const [ofGates, ofBias, ofFirst] = runKernel("LstmGrad", { gradient, weights, gates, cells }, { counts });
        return [ofGates, ofBias, tf.matMul(earlier, ofGates, true), ofFirst];
      },
    };
  });
  return run(...operands) as tf.Tensor2D;
}
