/** Scores, weights and probabilities are written to this many decimals. */
export const DECIMALS = 4;

export function roundScore(score: number): number {
  return Number(score.toFixed(DECIMALS));
}
