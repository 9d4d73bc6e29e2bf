import { lowerCase } from "@phrasalign/corpus";
import { termOf } from "@phrasalign/model";
import type { Review } from "./review.js";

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

/** The source terms of each translation, with whether it was accepted for them. */
function sourcesByTranslation(review: Review): Map<string, Map<string, boolean>> {
  const found = new Map<string, Map<string, boolean>>();
  const add = (source: string, target: string, isAccepted: boolean): void => {
    found.set(target, (found.get(target) ?? new Map<string, boolean>()).set(source, isAccepted));
  };
  const decisions = review.decisions();
  for (const { source, target, status } of decisions) if (status === "accepted") add(source, target, true);
  const reviewed = new Set(decisions.map(({ source }) => source));
  for (const { source, translations } of review.glossary) {
    const [first] = translations;
    if (first?.score >= LIKELY && !reviewed.has(source) && !review.isDropped(source)) add(source, first.target, false);
  }
  return found;
}

/** Pairs of source terms that are not yet in one concept, acronyms first; with `term`, only its own. */
export function suggestMerges(review: Review, term?: string): MergeSuggestion[] {
  const { source } = review.model;
  const suggestions: MergeSuggestion[] = [];
  const groups = sourcesByTranslation(review);
  for (const { source: text } of review.glossary) {
    const acronym = source.candidates[termOf(text, source).candidate ?? source.candidates.length]?.acronym;
    if (!acronym || lowerCase(acronym, source.language) === lowerCase(text, source.language)) continue;
    if (!review.isDropped(text)) suggestions.push({ terms: [text, acronym], reason: "acronym" });
  }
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
