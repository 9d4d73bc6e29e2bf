import type { Explanation } from "@phrasalign/glossary";
import type { Proposal, Side } from "@phrasalign/model";

/** A term's score with each target candidate, at most 1. A candidate that is ruled out has -Infinity. */
export interface Scores {
  readonly values: Float32Array;
  /** The share of the term's words that the values rest on, if some may have been passed over. */
  readonly coverage?: number;
  /** The word-to-word match with a candidate. */
  words(candidate: number): Explanation["words"];
}

/** Scores are compared to this many steps of 1, so that rounding does not part candidates with the same words. */
const STEPS = 1e5;

/** A term's `size` best candidates by a published method. Of two that score alike, the commoner comes first. */
export function bestScores(
  scores: Scores | undefined,
  { candidates }: Side,
  size: number,
  maxWords = Infinity,
): Proposal[] {
  if (!scores) return [];
  const values = scores.values.map((value, at) =>
    candidates[at].length > maxWords ? -Infinity : Math.round(value * STEPS) / STEPS,
  );
  const least = values.toSorted()[Math.max(0, values.length - size)];
  const kept: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] >= least && values[at] > -Infinity) kept.push(at);
  return kept
    .sort((a, b) => values[b] - values[a] || candidates[b].frequency - candidates[a].frequency)
    .slice(0, size)
    .map((candidate) => ({
      target: candidates[candidate].text,
      candidate,
      score: Math.min(1, Math.max(0, values[candidate])) * (scores.coverage ?? 1),
      explain: () => ({ signals: [], words: scores.words(candidate) }),
    }));
}
