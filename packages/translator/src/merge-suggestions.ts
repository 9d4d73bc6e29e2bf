import { lowerCase } from "@phrasalign/corpus";
import type { Entry, Pair } from "@phrasalign/glossary";
import { termOf } from "@phrasalign/model";
import type { Review } from "./review.js";
import { decisionsOf } from "./translate.js";

/** Two source terms that may be one concept. */
export interface MergeSuggestion {
  /** For an acronym, the long form first. */
  readonly terms: [string, string];
  /** The documents give one as the other's acronym, or the two have one translation. */
  readonly reason: "acronym" | "translation";
  readonly translation?: string;
}

/** A proposed translation counts if it is more likely right than wrong. */
const LIKELY = 0.5;

const acronyms = new WeakMap<readonly Entry[], [string, string][]>();

/** The glossary's terms for which the documents give an acronym, each with it. */
function acronymsIn({ glossary, model: { source } }: Review): [string, string][] {
  const found =
    acronyms.get(glossary) ??
    glossary.flatMap(({ source: text }): [string, string][] => {
      const acronym = source.candidates[termOf(text, source).candidate ?? source.candidates.length]?.acronym;
      return acronym && lowerCase(acronym, source.language) !== lowerCase(text, source.language)
        ? [[text, acronym]]
        : [];
    });
  acronyms.set(glossary, found);
  return found;
}

/** The source terms of each translation, with whether it was accepted for them. With `term`, of its translations alone. */
function sourcesByTranslation(review: Review, term?: string): Map<string, Map<string, boolean>> {
  const accepted = decisionsOf(review.model)
    .all()
    .filter(({ status }) => status === "accepted");
  const likely = review.glossary.flatMap(({ source, translations: [first] }) =>
    first?.score >= LIKELY ? { source, target: first.target } : [],
  );
  const own = new Set([...accepted, ...likely].filter(({ source }) => source === term).map(({ target }) => target));
  const matters = ({ target }: Pair): boolean => term === undefined || own.has(target);
  const found = new Map<string, Map<string, boolean>>();
  const add = ({ source, target }: Pair, isAccepted: boolean): void => {
    found.set(target, (found.get(target) ?? new Map<string, boolean>()).set(source, isAccepted));
  };
  for (const pair of accepted.filter(matters)) add(pair, true);
  for (const pair of likely.filter(matters)) {
    if (review.decisionsOn(pair.source).length === 0 && !review.isDropped(pair.source)) add(pair, false);
  }
  return found;
}

/** Pairs of source terms that are not yet in one concept, acronyms first; with `term`, only its own. */
export function suggestMerges(review: Review, term?: string): MergeSuggestion[] {
  const { source } = review.model;
  const suggestions = acronymsIn(review)
    .filter(([text]) => !review.isDropped(text))
    .map((terms): MergeSuggestion => ({ terms: [...terms], reason: "acronym" }));
  const groups = sourcesByTranslation(review, term);
  const lemmasOf = (text: string): string[] => termOf(text, source).words.map(({ lemma }) => lemma);
  const holds = (a: string, b: string): boolean => lemmasOf(b).every((lemma) => lemmasOf(a).includes(lemma));
  for (const [translation, sources] of groups) {
    const [first, ...others] = sources.has(term ?? "") ? new Set([term as string, ...sources.keys()]) : sources.keys();
    for (const other of others) {
      // A term and a longer one that holds it share a proposal mostly because a word went untranslated.
      const areAccepted = sources.get(first) && sources.get(other);
      if (areAccepted || holds(first, other) === holds(other, first)) {
        suggestions.push({ terms: [first, other], reason: "translation", translation });
      }
    }
  }
  const idsOf = (text: string): string[] =>
    review.termbase.concepts.withTerm(source.language, text).map(({ id }) => id);
  const seen = new Set<string>();
  return suggestions.filter(({ terms }) => {
    const key = JSON.stringify(terms.toSorted());
    if (seen.has(key) || (term !== undefined && !terms.includes(term))) return false;
    seen.add(key);
    return !idsOf(terms[0]).some((id) => idsOf(terms[1]).includes(id));
  });
}
