import { type Dictionary, keyOf, listedTexts, type Proposal, type Term } from "@phrasalign/model";

/** A dictionary lists several senses, and the subject's own may be none of them. */
const TRUST = 0.7;
/** A translation from the corpus that scores this much needs no help. */
const SETTLED = 0.5;

/**
 * The dictionary's translations of a term, for when the target corpus has none of them and no good one of its own. They
 * share part of the chance that all of the corpus's `scores` are wrong.
 */
export function listedOnly({ words }: Term, dictionary: Dictionary, scores: readonly number[]): Proposal[] {
  if (scores[0] >= SETTLED) return [];
  const targets = listedTexts(dictionary, keyOf(words));
  const doubt = scores.reduce((rest, score) => rest - score, 1);
  return targets.map((target) => ({ target, score: (TRUST * Math.max(doubt, 0)) / targets.length }));
}
