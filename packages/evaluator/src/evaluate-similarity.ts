import { EvaluatorError } from "./evaluator-error.js";
import { mean, pearson, spearman } from "./statistics.js";

export interface SimilarityReport {
  pairs: number;
  /** The share of pairs that the system scored. */
  coverage: number;
  pearson: number;
  spearman: number;
  /** Of the two correlations, as in SemEval-2017 task 2; 0 unless both are positive. */
  harmonicMean: number;
}

/**
 * Correlates a system's scores with the gold ones, pair by pair. A pair left `undefined` or not finite gets the mean of
 * the system's other scores, so skipping hard pairs gains nothing. Throws `different-terms` if the lengths differ.
 */
export function evaluateSimilarity(
  gold: readonly { score: number }[],
  scores: readonly (number | undefined)[],
): SimilarityReport {
  if (gold.length !== scores.length) {
    throw new EvaluatorError(
      "different-terms",
      `There are ${gold.length} pairs and ${scores.length} scores. Give one score for each pair.`,
    );
  }
  const isGiven = (score: number | undefined): score is number => Number.isFinite(score);
  const given = scores.filter(isGiven);
  const filler = mean(given);
  const filled = scores.map((score) => (isGiven(score) ? score : filler));
  const truth = gold.map(({ score }) => score);
  const [linear, ranked] = [pearson(truth, filled), spearman(truth, filled)];
  return {
    pairs: gold.length,
    coverage: given.length / Math.max(gold.length, 1),
    pearson: linear,
    spearman: ranked,
    harmonicMean: linear > 0 && ranked > 0 ? (2 * linear * ranked) / (linear + ranked) : 0,
  };
}
