import type { Explanation } from "../entry.js";
import type { Model } from "../model.js";
import type { CandidateIndex } from "../phrases/candidate-index.js";
import type { Term } from "../phrases/phrase-search.js";
import { scoreCompared } from "./compare-words.js";
import type { Composition, Scores } from "./composition.js";
import { readingsOf } from "./readings.js";
import { scoreStack } from "./stack.js";
import { scoreWhole } from "./whole-phrases.js";
import { denseSpace, sparseSpace, type WordSpace } from "./word-space.js";

export interface Proposal {
  readonly candidate: number;
  readonly score: number;
  explain(): Explanation;
}

const spaces = new WeakMap<Model, WordSpace>();

function scoresOf(term: Term, model: Model, composition: Composition, targets: CandidateIndex): Scores | undefined {
  if (composition.kind === "whole") return scoreWhole(term, composition, model);
  const readings = readingsOf(term.words, model.lexicon.listed, composition.sameLength);
  if (composition.kind === "stack") return scoreStack(readings, composition, model.target, targets);
  const space =
    spaces.get(model) ?? (composition.contexts ? sparseSpace(composition.contexts) : denseSpace(model.vectors));
  spaces.set(model, space);
  return scoreCompared(readings, composition, model.target, space);
}

/** Scores are compared to this many steps of 1, so that rounding does not part candidates with the same words. */
const STEPS = 1e5;

/** A term's `size` best candidates by a published method. Of two that score alike, the commoner comes first. */
export function compose(
  term: Term,
  model: Model,
  composition: Composition,
  targets: CandidateIndex,
  size: number,
  maxWords = Infinity,
): Proposal[] {
  const scores = scoresOf(term, model, composition, targets);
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
      score: Math.min(1, Math.max(0, values[candidate])) * (scores.coverage ?? 1),
      explain: () => ({ signals: [], words: scores.words(candidate) }),
    }));
}
