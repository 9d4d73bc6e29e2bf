import type { ConceptTerm, Termbase } from "../concepts.js";
import { fittingTags } from "../read/choose-languages.js";
import { languagesOf } from "../read/termbase-pairs.js";

const RANKS = { preferred: 0, none: 1, admitted: 2, forbidden: 3 };

export function bestFirst(terms: readonly ConceptTerm[]): ConceptTerm[] {
  return terms.toSorted((a, b) => RANKS[a.status ?? "none"] - RANKS[b.status ?? "none"]);
}

/** The terms that may be used, best first. */
export function approvedTerms(terms: readonly ConceptTerm[]): ConceptTerm[] {
  return bestFirst(terms.filter(({ status }) => status !== "forbidden"));
}

/** The languages that have terms, the termbase's own first. */
export function orderedLanguages(termbase: Termbase): string[] {
  const present = languagesOf(termbase);
  return [...new Set([...(termbase.language ? fittingTags(present, termbase.language) : []), ...present])];
}
