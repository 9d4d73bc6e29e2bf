// A concept while it is edited. Every function keeps the fields that the page does not show.
import type { Merges, ModelInfo, RevisedConcept } from "../../../src/schemas/index.js";
import { quoted, tidied } from "../wording.js";
import { languagesOf } from "./languages.js";

export type Concept = RevisedConcept["concept"];
export type ConceptTerm = Concept["terms"][number];
export type MergeSuggestion = Merges["merges"][number];

/** As many as the termbase's own ids have. */
const ID_BYTES = 6;

export function emptyConcept(): Concept {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return { id: `c${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`, terms: [] };
}

/** The first term of a language is the preferred one. A term that is there already is not added. */
export function withTerm(concept: Concept, term: ConceptTerm): Concept {
  const present = concept.terms.filter(({ language }) => language === term.language);
  if (term.text && present.some(({ text }) => text === term.text)) return concept;
  const status = present.some(({ status }) => status !== "forbidden") ? "admitted" : "preferred";
  return { ...concept, terms: [...concept.terms, { ...term, status }] };
}

/** A term that becomes preferred takes that status from the others of its language. */
export function withChangedTerm(concept: Concept, old: ConceptTerm, change: Partial<ConceptTerm>): Concept {
  const losesStatus = ({ language, status }: ConceptTerm): boolean =>
    change.status === "preferred" && status === "preferred" && language === old.language;
  const terms = concept.terms.map((term): ConceptTerm => {
    if (term === old) return { ...term, ...change };
    return losesStatus(term) ? { ...term, status: "admitted" } : term;
  });
  return { ...concept, terms };
}

/** With both terms of a suggestion, and their shared translation if the concept has none. */
export function withSuggested(
  concept: Concept,
  { terms, reason, translation }: MergeSuggestion,
  info: ModelInfo,
): Concept {
  const tags = concept.terms.map(({ language }) => language);
  const [language] = languagesOf(info, tags);
  const [target] = languagesOf({ ...info, sourceLanguage: info.targetLanguage }, tags);
  const first = withTerm(concept, { language, text: terms[0] });
  const both = withTerm(first, { language, text: terms[1], type: reason === "acronym" ? "acronym" : undefined });
  return translation && !tags.includes(target) ? withTerm(both, { language: target, text: translation }) : both;
}

/** Without what was left empty; `null` if no term is left. Throws for a term that comes twice. */
export function finished(draft: Concept): Concept | null {
  const terms = draft.terms.map((term) => ({ ...term, text: tidied(term.text) })).filter(({ text }) => text);
  const twice = terms.find(
    (term) => terms.find(({ language, text }) => language === term.language && text === term.text) !== term,
  );
  if (twice) throw new Error(`${quoted(twice.text)} comes twice in one language. Remove one of the two.`);
  const notes = draft.notes?.filter((note) => note.trim());
  const [subject, definition] = [draft.subject, draft.definition].map((text) => text?.trim() || undefined);
  return terms.length === 0 ? null : { ...draft, subject, definition, notes: notes?.length ? notes : undefined, terms };
}
