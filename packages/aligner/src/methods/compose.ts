import type { Explanation } from "../entry.js";
import type { Model } from "../model.js";
import type { Composition } from "./composition.js";
import { scoreWhole } from "./whole-phrases.js";

export interface Proposal {
  readonly candidate: number;
  readonly score: number;
  explain(): Explanation;
}

/** Scores are compared to this many steps of 1, so that rounding does not part candidates with the same words. */
const STEPS = 1e5;

/** A term's `size` best candidates by a published method. Of two that score alike, the commoner comes first. */
export function compose(
  text: string,
  model: Model,
  composition: Composition,
  size: number,
  maxWords = Infinity,
): Proposal[] {
  const scores = scoreWhole(text, composition);
  if (!scores) return [];
  const { candidates } = model.target;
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
      candidate,
      score: Math.min(1, Math.max(0, values[candidate])),
      explain: () => ({ signals: [], words: scores.words(candidate) }),
    }));
}
