import {
  type BilingualGlossary,
  type ConceptTerm,
  describedTerm,
  fittingTags,
  scoreNote,
  type Termbase,
} from "@phrasalign/glossary";
import { newId } from "./concept-view.js";
import { termName } from "./ledger.js";

/**
 * A termbase, followed by the proposals for terms that have no accepted translation. They are drafts, with a score and no
 * status, and join no approved concept. Rivals are not synonyms: a term's best proposals in all languages share one
 * concept, its second best another.
 */
export function withProposals(termbase: Termbase, glossaries: readonly BilingualGlossary[]): Termbase {
  const tags = [...new Set(termbase.concepts.flatMap(({ terms }) => terms.map(({ language }) => language)))];
  const tagOf = (language: string): string => {
    const fitting = language.includes("-") ? [] : fittingTags(tags, language);
    return fitting.length === 1 ? fitting[0] : language;
  };
  const drafts = new Map<string, ConceptTerm[]>();
  for (const { sourceLanguage, targetLanguage, glossary } of glossaries) {
    const [source, target] = [tagOf(sourceLanguage), tagOf(targetLanguage)];
    for (const entry of glossary.filter(({ translations }) => translations.every(({ status }) => !status))) {
      for (const [place, found] of entry.translations.entries()) {
        const name = `draft ${place} ${termName(source, entry.source)}`;
        const terms = drafts.get(name) ?? [describedTerm({ language: source, text: entry.source }, entry)];
        const term = describedTerm({ language: target, text: found.target, notes: [scoreNote(found.score)] }, found);
        drafts.set(name, [...terms, term]);
      }
    }
  }
  const taken = new Set(termbase.concepts.map(({ id }) => id));
  const concepts = Array.from(drafts, ([name, terms]) => ({ id: newId(name, (id) => taken.has(id)), terms }));
  return { ...termbase, concepts: [...termbase.concepts, ...concepts] };
}
