import { lowerCase } from "@phrasalign/corpus";
import { keyOf, listedPairs, type Proposal, type Term } from "@phrasalign/model";
import type { LinkedSides } from "../phrases/word-links.js";

/** A dictionary lists several senses, and the subject's own may be none of them. */
const TRUST = 0.7;
/** A translation from the corpus that scores this much needs no help. */
const SETTLED = 0.5;

/**
 * The dictionary's translations of a term, for when the target corpus has none of them and no good one of its own. They
 * share part of the chance that all of the corpus's `scores` are wrong.
 */
export function listedOnly(term: Term, { source, dictionary }: LinkedSides, scores: readonly number[]): Proposal[] {
  if (scores[0] >= SETTLED) return [];
  const fold = (text: string): string => lowerCase(text.normalize("NFC"), source.language).replaceAll("’", "'").trim();
  // A key ignores function words, and *on purpose* is no entry for *purpose*.
  const spellings = [term.text, source.candidates[term.candidate ?? -1]?.text ?? term.text].map(fold);
  const pairs = listedPairs(dictionary, keyOf(term.words));
  const targets = [
    ...new Set(
      spellings.flatMap((text) => pairs.filter((pair) => fold(pair.source) === text).map(({ target }) => target)),
    ),
  ];
  const doubt = scores.reduce((rest, score) => rest - score, 1);
  return targets.map((target) => ({ target, score: (TRUST * Math.max(doubt, 0)) / targets.length }));
}
