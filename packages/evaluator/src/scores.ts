/** All but `terms` are fractions from 0 to 1 of all the gold terms, answered or not; they are 0 if there is no term. */
export interface Scores {
  terms: number;
  /** The mean of 1 / rank of the first right answer, which the field calls MAP. */
  map: number;
  precisionAt1: number;
  /** The share of terms with a right answer among the first five. */
  precisionAt5: number;
  /** The share of terms with any answer, right or wrong. */
  coverage: number;
}

export interface Outcome {
  /** The place of the first right answer, from 1; `undefined` if there is none within the depth. */
  rank: number | undefined;
  /** The best-ranked answer, right or wrong; `undefined` for an unanswered term. */
  first: string | undefined;
}

export function summarise(outcomes: readonly Outcome[]): Scores {
  const share = (total: number): number => (outcomes.length === 0 ? 0 : total / outcomes.length);
  const ranks = outcomes.flatMap(({ rank }) => rank ?? []);
  return {
    terms: outcomes.length,
    map: share(ranks.reduce((sum, rank) => sum + 1 / rank, 0)),
    precisionAt1: share(ranks.filter((rank) => rank === 1).length),
    precisionAt5: share(ranks.filter((rank) => rank <= 5).length),
    coverage: share(outcomes.filter(({ first }) => first !== undefined).length),
  };
}
