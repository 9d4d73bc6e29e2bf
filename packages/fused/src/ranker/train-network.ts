import { createRandom, type Matrix, multiply } from "@phrasalign/numeric";
import { forward, type Network, toProbabilities } from "./network.js";

/** A list to learn from: a row of features for each answer, and which answers are right. None may be. */
export interface Example {
  readonly features: Matrix;
  readonly right: readonly number[];
  /** What each right answer is worth, from 0 to 1. All are worth 1 by default. */
  readonly worths?: readonly number[];
  readonly weight: number;
}

export interface Training {
  readonly steps: number;
  readonly rate: number;
  /** The pull of all weights toward where they began, against the loss summed over all examples. */
  readonly pull: number;
  readonly seed: number;
}

const LISTS_PER_STEP = 32;
/** Keeps a right answer whose chance has underflowed from dividing by zero. */
const TINY = 1e-20;

/** The gradient of the batch's loss: minus the log of the probability that each list gives to its right rows, each by its worth. */
export function gradientOf(network: Network, batch: readonly Example[]): Network {
  const rows = batch.reduce((sum, { features }) => sum + features.rows, 0);
  const inputs = { rows, columns: network.input.rows, data: new Float32Array(rows * network.input.rows) };
  batch.reduce((start, { features }) => {
    inputs.data.set(features.data, start);
    return start + features.data.length;
  }, 0);
  const { units, scores } = forward(network, inputs);
  const { data, columns } = units;
  const output = new Float32Array(columns);
  let start = 0;
  for (const { features, right, worths, weight } of batch) {
    const chances = toProbabilities(scores.subarray(start, start + features.rows));
    const gains = right.map((at, place) => (chances[at] + TINY) * (worths?.[place] ?? 1));
    const total = gains.reduce((sum, gain) => sum + gain, 0);
    for (const [place, at] of right.entries()) chances[at] -= gains[place] / total;
    for (let row = start; row < start + features.rows; row++) {
      const slope = weight * scores[row];
      data[row * columns] = slope;
      for (let unit = 1; unit < columns; unit++) {
        const value = data[row * columns + unit];
        const passed = slope * Number(value > 0);
        output[unit] += passed * value;
        data[row * columns + unit] = passed * network.output[unit];
      }
    }
    start += features.rows;
  }
  return { input: multiply(inputs, units, { transposeA: true }), output };
}

/** Adam (Kingma and Ba 2015) on one array of weights, with a pull of the given strength toward where they began. */
function adam(weights: Float32Array, pull: number): (gradient: Float32Array, rate: number) => void {
  const [origin, mean, square] = [weights.slice(), new Float32Array(weights.length), new Float32Array(weights.length)];
  let step = 0;
  return (gradient, rate) => {
    const corrected = (rate * Math.sqrt(1 - 0.99 ** ++step)) / (1 - 0.9 ** step);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] + pull * (weights[at] - origin[at]);
      mean[at] += 0.1 * (slope - mean[at]);
      square[at] += 0.01 * (slope * slope - square[at]);
      weights[at] -= (corrected * mean[at]) / (Math.sqrt(square[at]) + 1e-8);
    }
  };
}

/** A copy of `start`, trained on whole lists (Cao et al. 2007). */
export function trainNetwork(
  start: Network,
  examples: readonly Example[],
  { steps, rate, pull, seed }: Training,
): Network {
  const network = { input: { ...start.input, data: start.input.data.slice() }, output: start.output.slice() };
  const random = createRandom(seed);
  const order = examples.map((example) => ({ example, place: random() })).sort((a, b) => a.place - b.place);
  const [updateInput, updateOutput] = [network.input.data, network.output].map((weights) =>
    adam(weights, (pull * LISTS_PER_STEP) / examples.length),
  );
  for (let step = 0; step < steps; step++) {
    const batch = Array.from(
      { length: LISTS_PER_STEP },
      (_, at) => order[(step * LISTS_PER_STEP + at) % order.length].example,
    );
    const gradient = gradientOf(network, batch);
    updateInput(gradient.input.data, rate * (1 - step / steps));
    updateOutput(gradient.output, rate * (1 - step / steps));
  }
  return network;
}
