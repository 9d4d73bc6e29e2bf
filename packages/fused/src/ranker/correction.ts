import type { Matrix } from "@phrasalign/numeric";

/** A list as a ranker judged it, with the row that a reviewer then accepted. */
export interface ReviewedList {
  readonly input: Matrix;
  readonly odds: Float32Array;
  readonly right: number;
}

/** The pull of each weight toward 0, which was chosen on the model-labelled terms and on Debian's manuals. */
const PULL = 60;
const STEPS = 30;
/** The most that one list bends the loss, for standardised features. It bounds the size of a step. */
const CURVATURE = 3;

function logSum(odds: Float32Array): number {
  const best = Math.max(...odds);
  return best + Math.log(odds.reduce((sum, value) => sum + Math.exp(value - best), 0));
}

function sharesOf(odds: Float32Array): Float32Array {
  const total = logSum(odds);
  return odds.map((value) => Math.exp(value - total));
}

function added({ input: { data, columns }, odds }: Omit<ReviewedList, "right">, weights: Float32Array): Float32Array {
  const sums = odds.slice();
  for (let row = 0; row < sums.length; row++)
    for (let at = 0; at < columns; at++) sums[row] += data[row * columns + at] * weights[at];
  return sums;
}

/** Moves probability between a list's rows by a linear term. The chance that none is right stays as it was. */
export function corrected(list: Omit<ReviewedList, "right">, weights: Float32Array): Float32Array {
  const odds = added(list, weights);
  const shift = logSum(list.odds) - logSum(odds);
  return odds.map((value) => value + shift);
}

/** A weight for each feature under which the accepted rows lead their lists, by gradient descent. */
export function fitCorrection(lists: readonly ReviewedList[]): Float32Array {
  const weights = new Float32Array(lists[0].input.columns);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => PULL * weight);
    for (const list of lists) {
      const slopes = sharesOf(added(list, weights));
      slopes[list.right]--;
      const { data, columns } = list.input;
      for (let row = 0; row < slopes.length; row++)
        for (let at = 0; at < columns; at++) gradient[at] += slopes[row] * data[row * columns + at];
    }
    for (let at = 0; at < weights.length; at++) weights[at] -= gradient[at] / (PULL + CURVATURE * lists.length);
  }
  return weights;
}
