import { lowerCase } from "@phrasalign/corpus-prep/prepared";
import type { Model } from "./model.js";
import type { Offer } from "./review/apply-decisions.js";

/** A dictionary lists several senses, and the subject's own may be none of them. */
const TRUST = 0.7;
/** A translation from the corpus that scores this much needs no help. */
const SETTLED = 0.5;

const fold = (text: string, { source }: Model): string =>
  lowerCase(text.normalize("NFC"), source.language).replaceAll("’", "'").trim();
const indexes = new WeakMap<Model, Map<string, string[]>>();

function indexOf(model: Model): Map<string, string[]> {
  let index = indexes.get(model);
  if (index) return index;
  index = new Map();
  const [sources, targets] = model.dictionary;
  for (const [at, source] of sources.entries())
    index.set(fold(source, model), [...(index.get(fold(source, model)) ?? []), targets[at]]);
  indexes.set(model, index);
  return index;
}

/**
 * The dictionary's translations of a term, for when the target corpus has none of them and no good one of its own. They
 * share part of the chance that all of the corpus's `scores` are wrong. `spellings` are ways to write the term.
 */
export function listedOnly(model: Model, spellings: readonly string[], scores: readonly number[]): Offer[] {
  if (scores[0] >= SETTLED) return [];
  const index = indexOf(model);
  const targets = new Set(spellings.flatMap((spelling) => index.get(fold(spelling, model)) ?? []));
  const doubt = scores.reduce((rest, score) => rest - score, 1);
  return Array.from(targets, (target) => ({
    target,
    score: (TRUST * Math.max(doubt, 0)) / targets.size,
  }));
}
