import type { Concept, Termbase } from "@phrasalign/glossary";
import { ConceptView, holdsPair, isMadeUp, termIn } from "./concept-view.js";
import { tidy } from "./decision.js";
import { digestOf, type Edit, type Ledger, type Step, termName, withdrawn } from "./ledger.js";
import { isApproved } from "./pair-view.js";
import { counted, type Plan } from "./plan.js";
import { indexDecisions } from "./plan-concepts.js";
import { updater } from "./update-concept.js";

export interface ImportReport {
  readonly added: number;
  readonly changed: number;
  readonly unchanged: number;
  /** The ids of the concepts in which the file replaced an edit or a decision that was made here. */
  readonly overruled: string[];
}

/** Enough to find the place, and to keep a message on one line. */
const NAMED_CONCEPTS = 5;

export function describeOverruled({ overruled, step }: ImportReport & { step?: Step }): string {
  const more = overruled.length > NAMED_CONCEPTS ? ` and ${overruled.length - NAMED_CONCEPTS} more` : "";
  const named = overruled.slice(0, NAMED_CONCEPTS).join(", ") + more;
  return `The file overrules earlier decisions in the concepts ${named}. To get them back, undo step ${step?.id} of the history.`;
}

const contentOf = (concept: Concept): string => digestOf({ ...concept, id: undefined });

/** What a value says, apart from the order and the line breaks that a sheet does not keep. */
function inAnyOrder(value: unknown): string {
  if (typeof value !== "object" || !value) return JSON.stringify(tidy(String(value)));
  const parts = Array.isArray(value)
    ? value.map(inAnyOrder)
    : Object.entries(value).map(([key, part]) => key + inAnyOrder(part));
  return `[${parts.sort()}]`;
}

/** Two files may both number their concepts from 1. One id names one concept only if the two share a term. */
function idFor(concept: Concept, view: ConceptView, taken: ReadonlySet<string>): string {
  const names = new Set(concept.terms.map(({ language, text }) => termName(language, text)));
  for (let id = concept.id, copy = 2; ; id = `${concept.id}-${copy++}`) {
    const sharesTerm = view.get(id)?.terms.some(({ language, text }) => names.has(termName(language, text)));
    if (!taken.has(id) && sharesTerm !== false) return id;
  }
}

/** Whether a row of a list of pairs only repeats what a concept says, as when an exported list comes back. */
function isKnownPair({ id, terms, ...details }: Concept, ledger: Ledger): boolean {
  const isBare = Object.keys(details).length === 0 && terms.every(({ notes, fields }) => !notes && !fields);
  if (!isBare || terms.length !== 2 || !isMadeUp(id) || ledger.all("concept").has(id)) return false;
  return ledger.conceptsWith(terms[0].language, terms[0].text).some((concept) =>
    terms.every((term, side) => {
      const held = termIn(concept, term.language, tidy(term.text));
      // A forbidden term is listed as a source too, since documents use it.
      return held !== undefined && (isApproved(held) === isApproved(term) || (side === 0 && isApproved(term)));
    }),
  );
}

/**
 * The file rules over what was decided here, but only in the concepts that it has changed since it was last imported:
 * giving the same file again undoes no review. A concept that the file lacks stays.
 */
export function planImport(ledger: Ledger, termbase: Termbase): Plan & { report: ImportReport } {
  const { concepts, unedited, ...header } = termbase;
  const isUnedited = new Set(unedited);
  const [view, decisionsIn, update] = [new ConceptView(ledger), indexDecisions(ledger), updater(termbase)];
  const known = new Set(
    [...ledger.all("concept").values()].flatMap(({ imported, returned }) => [imported, returned?.[0]]),
  );
  const [taken, edits] = [new Set<string>(), [] as Edit[]];
  const report = { added: 0, changed: 0, unchanged: 0, overruled: [] as string[] };
  for (const given of concepts) {
    const imported = contentOf(given);
    if (known.has(imported) || isKnownPair(given, ledger)) continue;
    const id = idFor(given, view, taken);
    taken.add(id);
    const [kept, shown] = [ledger.all("concept").get(id), view.get(id)];
    // A client's file knows nothing of the synonyms accepted here, which stay. An export that comes back held them.
    const old = kept?.imported ? kept.concept : shown;
    const concept = old ? update(old, given) : { ...given, id };
    const saysOf = isUnedited.has(given.id) ? inAnyOrder : contentOf;
    if (shown && saysOf(concept) === saysOf(shown)) continue;
    const contradicted = [...decisionsIn(concept), ...decisionsIn(old)].filter((row) => {
      const term = holdsPair(concept, row) ? termIn(concept, row.targetLanguage, row.target) : undefined;
      return (row.status === "accepted") !== (term !== undefined && isApproved(term));
    });
    const restored = concept.terms
      .filter(isApproved)
      .map(({ language, text }) => termName(language, text))
      .filter((name) => ledger.all("dropped").has(name));
    const untouched = [kept?.imported, unedited && kept?.returned?.[1]];
    const wasEdited = kept && (!kept.concept || !untouched.includes(contentOf(kept.concept)));
    const overrules = wasEdited || contradicted.length + restored.length > 0;
    // The review has gone on while the sheet was away, and its reader had nothing to say of this row.
    if (overrules && isUnedited.has(given.id)) continue;
    // An export that comes back is no new version of the client's file, which may be given again as it was.
    const digests = unedited
      ? { imported: kept?.imported ?? imported, returned: [imported, contentOf(concept)] }
      : { imported };
    edits.push(
      ...contradicted.map(withdrawn),
      ...restored.map((name): Edit => ({ kind: "dropped", name, value: null })),
      { kind: "concept", name: id, value: { concept, ...digests } },
    );
    report[shown ? "changed" : "added"]++;
    if (overrules) report.overruled.push(id);
  }
  report.unchanged = concepts.length - report.added - report.changed;
  if (edits.length > 0) {
    // Concepts point into the back matter of their own file, so that of an earlier file stays.
    const before = ledger.all("header").get("");
    const fields = new Map(
      [...(before?.fields ?? []), ...(header.fields ?? [])].map((field) => [digestOf(field), field]),
    );
    const value = { ...header, ...before, ...(fields.size > 0 && { fields: [...fields.values()] }) };
    edits.push({ kind: "header", name: "", value });
  }
  return { action: "import", summary: `Imported ${counted(report.added + report.changed, "concept")}`, edits, report };
}
