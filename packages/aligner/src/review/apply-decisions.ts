import { lookUpWords, type Vocabulary } from "@phrasalign/corpus-prep/prepared";
import { keyOf } from "../lexicon/dictionary.js";
import type { Proposal } from "../methods/compose.js";
import type { Term } from "../phrases/phrase-search.js";
import type { Verdicts } from "./verdicts.js";

/** A translation that may be shown. It has no `proposal` if it comes from a dictionary or a reviewer alone. */
export interface Offer {
  readonly target: string;
  readonly score: number;
  readonly status?: "accepted";
  readonly proposal?: Proposal;
}

/** What is left of the odds of a translation that was accepted for another term. Synonyms do share one. */
const TAKEN = 0.3;

/**
 * The accepted translations, and the rest without the rejected ones. A decision covers every form of its target.
 */
export function applyDecisions(
  term: Term,
  proposed: readonly Offer[],
  verdicts: Verdicts,
  vocabulary: Vocabulary,
): { accepted: Offer[]; open: Offer[] } {
  const { own, akin } = verdicts.on(term);
  const lowered = proposed.map((offer) => {
    const { target, score } = offer;
    return verdicts.isTaken(target, term) ? { ...offer, score: (TAKEN * score) / (1 - score + TAKEN * score) } : offer;
  });
  if (own.length + akin.length === 0) return { accepted: [], open: lowered };

  const formless = (text: string): string => keyOf(lookUpWords(text, vocabulary)) || text;
  const byKey = new Map(lowered.toReversed().map((offer) => [formless(offer.target), offer]));
  const decided = new Set([...own, ...akin].map(({ target }) => formless(target)));
  return {
    accepted: own
      .filter(({ status }) => status === "accepted")
      .map(({ target }) => ({ ...byKey.get(formless(target)), target, score: 1, status: "accepted" })),
    open: lowered.filter(({ target }) => !decided.has(formless(target))),
  };
}
