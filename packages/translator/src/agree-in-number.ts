import { isPlural, pluralOf } from "@phrasalign/corpus";
import type { Sides, Term } from "@phrasalign/model";
import type { DecisionIndex, Offer } from "@phrasalign/termbase";

/** Whether a term is asked for in the plural. One whose plural is its dictionary form is not: *data*, *données*. */
function isAskedInPlural({ text, candidate }: Term, { source }: Sides): boolean {
  const { vocabulary, candidates } = source;
  return isPlural(text, vocabulary) && (candidate === undefined || !isPlural(candidates[candidate].text, vocabulary));
}

/**
 * The texts of a term's translations in the number that it was asked in. `targets` are the candidates that they are.
 * A translation that a person wrote for this very spelling, or for another in the same number, stays as it is.
 */
export function agreeInNumber(
  term: Term,
  offers: readonly Offer[],
  targets: readonly (number | undefined)[],
  decisions: DecisionIndex,
): string[] {
  const { model, rules } = decisions;
  const { candidates, vocabulary } = model.target;
  const wantsPlural = isAskedInPlural(term, model);
  const { akin } = decisions.on(term);
  return offers.map(({ target, status }, at) => {
    const candidate = candidates[targets[at] ?? candidates.length];
    if (status || !candidate) return target;
    const given = akin.filter((decision) => decision.status === "accepted" && decision.target === target);
    if (
      given.some(
        ({ source }) => isPlural(source, model.source.vocabulary) === isPlural(term.text, model.source.vocabulary),
      )
    )
      return target;
    if (!wantsPlural) return given.length > 0 && isPlural(target, vocabulary) ? candidate.text : target;
    const { tag, gender, variants } = candidate;
    const plural = rules.asApproved(term, pluralOf({ text: target, tag, gender, variants }, vocabulary));
    return rules.forbids(term, plural) ? target : plural;
  });
}
