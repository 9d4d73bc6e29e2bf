import { lookUpWords, type Vocabulary } from "@phrasalign/corpus-prep/prepared";
import { keyOf } from "../lexicon/dictionary.js";
import type { Proposal } from "../methods/compose.js";
import type { Term } from "../phrases/phrase-search.js";
import type { Decision } from "./decision.js";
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
 * The accepted translations, and the rest without the rejected ones. A decision covers every form of its target. A term
 * with no accepted translation gets those of its other spellings, but with no status: nobody has seen that pair.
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
  const withStatus = (decisions: readonly Decision[], status: Decision["status"]): string[] =>
    decisions.filter((decision) => decision.status === status).map(({ target }) => target);
  const rejected = new Set(withStatus([...own, ...akin], "rejected").map(formless));
  const approved = withStatus(own, "accepted");
  const inherited = [...new Set(withStatus(akin, "accepted"))].filter((target) => !rejected.has(formless(target)));
  const first = approved.length > 0 ? approved : inherited;
  const decided = new Set([...rejected, ...first.map(formless)]);
  return {
    accepted: first.map((target) => ({
      ...byKey.get(formless(target)),
      target,
      score: 1,
      ...(approved.length > 0 && { status: "accepted" }),
    })),
    open: lowered.filter(({ target }) => !decided.has(formless(target))),
  };
}
