import { lookUpWords, type Vocabulary } from "@phrasalign/corpus";
import type { Decision } from "@phrasalign/glossary";
import { keyOf, type Proposal, type Term } from "@phrasalign/model";
import type { DecisionIndex } from "./decision-index.js";
import type { TermRules } from "./term-rules.js";

/** A translation that may be shown: a method's proposal, or a reviewer's own. */
export interface Offer extends Proposal {
  readonly status?: "accepted";
}

/** What is left of the odds of a translation that was accepted for another term. Synonyms do share one. */
const TAKEN = 0.3;

/** Documents that use a forbidden term still show the meaning, so its score passes to the term that replaces it. */
function withoutForbidden(term: Term, proposed: readonly Offer[], rules: TermRules): Offer[] {
  // Two spellings of one approved term become the same offer.
  const allowed = new Map<string, Offer>();
  const forbidden: number[] = [];
  for (const offer of proposed) {
    const target = rules.asApproved(term, offer.target);
    if (rules.forbids(term, target)) forbidden.push(offer.score);
    else if (!allowed.has(target)) allowed.set(target, { ...offer, target });
  }
  const target = forbidden.length > 0 ? rules.replacementFor(term) : undefined;
  if (target !== undefined) {
    const own = allowed.get(target);
    allowed.set(target, { ...own, target, score: Math.max(own?.score ?? 0, ...forbidden) });
  }
  return [...allowed.values()];
}

/**
 * The accepted translations, and the rest without the rejected and forbidden ones.
 * A decision covers every form of its target. A term with no accepted translation gets
 * those of its other spellings, but with no status: nobody has seen that pair.
 */
export function applyDecisions(
  term: Term,
  proposed: readonly Offer[],
  index: DecisionIndex,
  vocabulary: Vocabulary,
): { accepted: Offer[]; open: Offer[] } {
  const { own, akin } = index.on(term);
  const allowed = withoutForbidden(term, proposed, index.rules);
  const lowered = allowed.map((offer) => {
    const { target, score } = offer;
    return index.isTaken(target, term) ? { ...offer, score: (TAKEN * score) / (1 - score + TAKEN * score) } : offer;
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
