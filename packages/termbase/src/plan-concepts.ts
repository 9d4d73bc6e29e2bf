import { type Concept, type ConceptTerm, TERM_STATUSES } from "@phrasalign/glossary";
import type { DecisionRow } from "@phrasalign/store";
import { ConceptView, holdsPair, revisionOf, termIn } from "./concept-view.js";
import { isVisible, tidy } from "./decision.js";
import { type Edit, type Ledger, termName, withdrawn } from "./ledger.js";
import { isApproved } from "./pair-view.js";
import { conflict, counted, invalid, type Plan } from "./plan.js";

/** A concept in the state in which somebody saw it. */
export interface SeenConcept {
  readonly id: string;
  /** Its revision, or `null` if there was no such concept. */
  readonly was: string | null;
}

export interface ConceptChange extends SeenConcept {
  /** All of it. `null` deletes it. */
  readonly concept: Omit<Concept, "id"> | null;
}

/** Gives a function from a concept to the stored decisions between its terms. */
export function indexDecisions(ledger: Ledger): (concept: Concept | undefined) => DecisionRow[] {
  const bySource = new Map<string, DecisionRow[]>();
  for (const row of ledger.all("decision").values()) {
    const name = termName(row.sourceLanguage, row.source);
    if (!bySource.get(name)?.push(row)) bySource.set(name, [row]);
  }
  return (concept) =>
    concept && bySource.size > 0
      ? concept.terms
          .flatMap(({ language, text }) => bySource.get(termName(language, text)) ?? [])
          .filter((row) => holdsPair(concept, row))
      : [];
}

function isLanguage(tag: unknown): boolean {
  try {
    return Intl.getCanonicalLocales(tag as string)[0] === tag;
  } catch {
    return false;
  }
}

function checkTerms({ id, terms }: Concept, before: Concept | undefined): void {
  const refuse = (fault: string): Error => invalid(`Concept ${id} ${fault}.`);
  if (!Array.isArray(terms) || terms.length === 0) throw refuse("has no term. Give one, or delete the concept");
  const preferred = (concept: readonly ConceptTerm[], language: string): number =>
    concept.filter((term) => term.language === language && term.status === "preferred").length;
  for (const { language, text, status } of terms) {
    if (!isVisible(text)) throw refuse("has an empty term. Give its text");
    if (!isLanguage(language) && !before?.terms.some((term) => term.language === language)) {
      throw refuse(`has a term in "${language}". Give a language's code, such as fr or pt-BR`);
    }
    if (status !== undefined && !TERM_STATUSES.includes(status)) {
      throw refuse(`has the status "${status}". Give ${TERM_STATUSES.join(", ")} or none`);
    }
    // A client's concept that came with two may stay so.
    if (preferred(terms, language) > Math.max(1, preferred(before?.terms ?? [], language))) {
      throw refuse(`has two preferred terms in ${language}. Make one of them admitted`);
    }
  }
}

function seen(view: ConceptView, { id, was }: SeenConcept): Concept | undefined {
  const concept = view.get(id);
  if (revisionOf(concept) === was) return concept;
  throw conflict(`Concept ${id} has meanwhile been ${concept ? "changed" : "deleted"}`);
}

/** A concept that is saved says all: the decisions between its terms, old and new, are taken up into it. */
export function planConcepts(ledger: Ledger, changes: readonly ConceptChange[], view = new ConceptView(ledger)): Plan {
  const decisionsIn = indexDecisions(ledger);
  if (new Set(changes.map(({ id }) => id)).size < changes.length) throw invalid("A concept comes twice. Give it once.");
  const edits = changes.flatMap(({ id, concept: given, was }): Edit[] => {
    if (!isVisible(id) || id !== tidy(id)) throw invalid("A concept has no usable id. Give one, such as c1.");
    const concept = given ? Object.assign({ id }, given, { id }) : undefined;
    if (revisionOf(concept) === revisionOf(view.get(id))) return [];
    const before = seen(view, { id, was });
    if (concept) checkTerms(concept, before);
    const dropped = concept?.terms.find(
      (term) => isApproved(term) && ledger.all("dropped").has(termName(term.language, term.text)),
    );
    if (dropped) throw conflict(`"${dropped.text}" is marked as not a term`);
    // A rejection stays while its term is out of the concept, or forbidden in it.
    const approves = (row: DecisionRow): boolean =>
      concept !== undefined && termIn(concept, row.targetLanguage, row.target)?.status !== "forbidden";
    const absorbed = [
      ...decisionsIn(before).filter(({ status }) => status === "accepted"),
      ...decisionsIn(concept).filter((row) => row.status === "accepted" || approves(row)),
    ];
    const { imported, returned } = ledger.all("concept").get(id) ?? {};
    return [
      ...absorbed.map(withdrawn),
      { kind: "concept", name: id, value: concept || imported ? { concept, imported, returned } : null },
    ];
  });
  const [first] = changes;
  const name = (first?.concept ?? view.get(first?.id))?.terms[0]?.text;
  const what = changes.length === 1 ? `the concept of ${name}` : counted(changes.length, "concept");
  return { action: "edit", summary: `${changes.some(({ concept }) => concept) ? "Edited" : "Deleted"} ${what}`, edits };
}

/** The first concept keeps its id and its preferred terms. A definition or subject that it has no room for becomes a note. */
function merged(into: Concept, other: Concept): Concept {
  const hasTermIn = (language: string): boolean =>
    into.terms.some((term) => term.language === language && isApproved(term));
  const added = other.terms
    .filter(({ language, text }) => !termIn(into, language, tidy(text)))
    .map(
      (term): ConceptTerm => (isApproved(term) && hasTermIn(term.language) ? { ...term, status: "admitted" } : term),
    );
  const shared = into.terms.map((term) => ({ ...termIn(other, term.language, tidy(term.text)), ...term }));
  const displaced = (["subject", "definition"] as const).flatMap((field) =>
    into[field] && other[field] && into[field] !== other[field] ? [other[field]] : [],
  );
  const lists = {
    notes: [...(into.notes ?? []), ...(other.notes ?? []), ...displaced],
    fields: [...(into.fields ?? []), ...(other.fields ?? [])],
    sections: [...(into.sections ?? []), ...(other.sections ?? [])],
  };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  return { ...other, ...into, ...Object.fromEntries(filled), terms: [...shared, ...added] };
}

export function planMerge(ledger: Ledger, concepts: readonly SeenConcept[]): Plan {
  const view = new ConceptView(ledger);
  const found = concepts.flatMap((concept) => seen(view, concept) ?? []);
  if (found.length < 2 || found.length < concepts.length)
    throw invalid("A merge needs two concepts or more. Name them.");
  const changes = concepts.map((change, at) => ({ ...change, concept: at === 0 ? found.reduce(merged) : null }));
  const summary = `Merged ${found.map(({ terms }) => terms[0].text).join(", ")}`;
  return { ...planConcepts(ledger, changes, view), summary };
}
