import { createMatrix, createRandom, type Matrix, multiply } from "@phrasalign/numeric";

/** A list to learn from: its rows in the feature matrix, and which of them are right. None may be. */
export interface Example {
  readonly rows: readonly number[];
  readonly right: readonly number[];
  readonly weight: number;
}

/**
 * Scores a row of features as a linear term plus one hidden layer. Its matrix has a row for each feature, the last of
 * which is a constant 1. Column 0 is the linear term, and the others are the hidden units.
 */
export interface Ranker {
  readonly input: Matrix;
  readonly output: Float32Array;
}

const UNITS = 32;
const LISTS_PER_STEP = 32;
const EPOCHS = 5;
const FEWEST_STEPS = 100;
const LEARNING_RATE = 0.01;
/** The pull of all weights toward where they began, against the loss summed over all lists. */
const PULL = 3;

function forward({ input, output }: Ranker, features: Matrix): { units: Matrix; scores: Float32Array } {
  const units = multiply(features, input);
  const scores = new Float32Array(features.rows);
  const { data } = units;
  for (let row = 0; row < scores.length; row++) {
    let score = data[row * UNITS];
    for (let unit = 1; unit < UNITS; unit++) {
      const value = data[row * UNITS + unit];
      score += 0.5 * (value + Math.abs(value)) * output[unit];
    }
    scores[row] = score;
  }
  return { units, scores };
}

/** Each row's log odds against the answer that none of its list is right. */
export function rank(ranker: Ranker, features: Matrix): Float32Array {
  return forward(ranker, features).scores;
}

/** Turns a list's log odds into probabilities, in place. What they lack of 1 is the chance that none is right. */
export function toProbabilities(scores: Float32Array): void {
  let [best, sum] = [0, 0];
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - best);
    sum += scores[at];
  }
  sum += Math.exp(-best);
  for (let at = 0; at < scores.length; at++) scores[at] /= sum;
}

/** The gradient of the batch's loss: minus the log of the probability that each list gives to its right rows together. */
export function gradientOf(ranker: Ranker, features: Matrix, batch: readonly Example[]): Ranker {
  const width = features.columns;
  const rows = batch.reduce((sum, example) => sum + example.rows.length, 0);
  const inputs = { rows, columns: width, data: new Float32Array(rows * width) };
  let size = 0;
  for (const example of batch) {
    for (const row of example.rows)
      inputs.data.set(features.data.subarray(row * width, (row + 1) * width), width * size++);
  }
  const { units, scores } = forward(ranker, inputs);
  const output = new Float32Array(UNITS);
  let start = 0;
  for (const { rows, right, weight } of batch) {
    const chances = scores.subarray(start, start + rows.length);
    toProbabilities(chances);
    const total = right.reduce((sum, at) => sum + chances[at] + 1e-20, 0);
    for (const at of right) chances[at] -= (chances[at] + 1e-20) / total;
    for (let row = start; row < start + rows.length; row++) {
      const slope = weight * scores[row];
      units.data[row * UNITS] = slope;
      for (let unit = 1; unit < UNITS; unit++) {
        const value = units.data[row * UNITS + unit];
        const passed = slope * Number(value > 0);
        output[unit] += passed * value;
        units.data[row * UNITS + unit] = passed * ranker.output[unit];
      }
    }
    start += rows.length;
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

/** Trains on whole lists (Cao et al. 2007). With few examples or none, it stays near the linear weights in `prior`. */
export function trainRanker(
  features: Matrix,
  examples: readonly Example[],
  prior: readonly number[],
  seed: number,
): Ranker {
  const random = createRandom(seed);
  const ranker = { input: createMatrix(features.columns, UNITS), output: new Float32Array(UNITS) };
  const spread = 2 / Math.sqrt(features.columns);
  ranker.input.data.set(ranker.input.data.map((_, at) => (at % UNITS ? (random() - 0.5) * spread : prior[at / UNITS])));
  if (examples.length === 0) return ranker;

  const pull = (PULL * LISTS_PER_STEP) / examples.length;
  const [updateInput, updateOutput] = [adam(ranker.input.data, pull), adam(ranker.output, pull)];
  const steps = Math.max(FEWEST_STEPS, Math.ceil((EPOCHS * Math.min(examples.length, 4000)) / LISTS_PER_STEP));
  const order = examples.map((example) => ({ example, place: random() })).sort((a, b) => a.place - b.place);
  for (let step = 0; step < steps; step++) {
    const batch = Array.from(
      { length: LISTS_PER_STEP },
      (_, at) => order[(step * LISTS_PER_STEP + at) % order.length].example,
    );
    const gradient = gradientOf(ranker, features, batch);
    const rate = 2 * LEARNING_RATE * (1 - step / steps);
    updateInput(gradient.input.data, rate);
    updateOutput(gradient.output, rate);
  }
  return ranker;
}
