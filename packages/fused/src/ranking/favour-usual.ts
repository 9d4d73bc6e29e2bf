import type { Match } from "../phrases/phrase-search.js";

/** Both were chosen on the model-labelled terms. A greater power lifts hypernyms, which are common too. */
const USUAL = { plausible: 0.1, power: 0.5 };

/**
 * Where several answers are plausible, one that the text uses less often than the term yields to the commoner ones.
 * Together they keep the probability that they had.
 */
export function favourUsual(probabilities: Float32Array, matches: readonly Pick<Match, "excess">[]): Float32Array {
  const plausible = [...probabilities.keys()].filter((row) => probabilities[row] >= USUAL.plausible);
  const weightOf = (row: number): number =>
    probabilities[row] * Math.exp(USUAL.power * Math.min(0, matches[row].excess));
  const total = (value: (row: number) => number): number => plausible.reduce((sum, row) => sum + value(row), 0);
  const scale = total((row) => probabilities[row]) / total(weightOf);
  return probabilities.map((probability, row) => (plausible.includes(row) ? scale * weightOf(row) : probability));
}
