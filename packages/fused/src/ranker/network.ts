import { type Matrix, multiply } from "@phrasalign/numeric";

/**
 * Scores a row of features as a linear term plus one hidden layer. `input` has a row for each feature, the last of
 * which is a constant 1. Its column 0 is the linear term, and the others are the hidden units, which `output` weighs.
 */
export interface Network {
  readonly input: Matrix;
  readonly output: Float32Array;
}

/** Each row's score: its log odds against the answer that nothing in its list is right. */
export function forward({ input, output }: Network, features: Matrix): { units: Matrix; scores: Float32Array } {
  const units = multiply(features, input);
  const scores = new Float32Array(features.rows);
  const { data, columns } = units;
  for (let row = 0; row < scores.length; row++) {
    let score = data[row * columns];
    for (let unit = 1; unit < columns; unit++) {
      const value = data[row * columns + unit];
      score += 0.5 * (value + Math.abs(value)) * output[unit];
    }
    scores[row] = score;
  }
  return { units, scores };
}

/** Turns a list's log odds into probabilities, in place. What they lack of 1 is the chance that none is right. */
export function toProbabilities(scores: Float32Array): Float32Array {
  let [best, sum] = [0, 0];
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - best);
    sum += scores[at];
  }
  sum += Math.exp(-best);
  for (let at = 0; at < scores.length; at++) scores[at] /= sum;
  return scores;
}
