// Decisions on a source term itself: that it is no term, or that it is spelled otherwise.
import { baseLanguage } from "@phrasalign/corpus";
import type { DecisionRow } from "@phrasalign/store";
import { ConceptView, revisionOf } from "./concept-view.js";
import { isVisible, tidy } from "./decision.js";
import { decided, type Edit, type Ledger, termName, withdrawn } from "./ledger.js";
import { rowsOn } from "./pair-view.js";
import { conflict, counted, invalid, type Plan } from "./plan.js";

export interface Drop {
  readonly term: string;
  /** `false` makes it a term again. */
  readonly dropped: boolean;
  /** For a term with accepted translations, which go with it: the revision of its concept. */
  readonly was?: string | null;
}

function tidyTerm(text: string): string {
  if (isVisible(text)) return tidy(text);
  throw invalid("A term is empty. Give its text.");
}

function sideOf(row: DecisionRow, language: string, term: string): "source" | "target" | undefined {
  const sides = ["source", "target"] as const;
  return sides.find((side) => row[side] === term && baseLanguage(row[`${side}Language`]) === baseLanguage(language));
}

export function planDrops(ledger: Ledger, language: string, drops: readonly Drop[]): Plan {
  const made = drops
    .map((drop) => ({ ...drop, term: tidyTerm(drop.term) }))
    .filter(({ term, dropped }) => dropped !== ledger.all("dropped").has(termName(language, term)));
  const accepted = [...ledger.all("decision").values()].filter(({ status }) => status === "accepted");
  let view: ConceptView | undefined;
  const edits = made.flatMap(({ term, dropped, was }): Edit[] => {
    const name = termName(language, term);
    if (!dropped) return [{ kind: "dropped", name, value: null }];
    const [kept] = ledger.conceptsWith(language, term);
    if (kept) throw invalid(`"${term}" is a term of concept ${kept.id}. Remove it there first.`);
    const own = accepted.filter((row) => sideOf(row, language, term));
    if (own.length > 0) view ??= new ConceptView(ledger);
    if (own.length > 0 && was !== revisionOf(view?.withTerm(language, term)[0])) {
      throw conflict(`"${term}" has the accepted pair ${own[0].source} → ${own[0].target}`);
    }
    return [...own.map(withdrawn), { kind: "dropped", name, value: { language: baseLanguage(language), term } }];
  });
  const what = made.length === 1 ? made[0].term : counted(made.length, "term");
  return {
    action: "drop",
    summary: `${made.some(({ dropped }) => dropped) ? "Marked as not a term:" : "Restored"} ${what}`,
    edits,
  };
}

function movedDecisions(ledger: Ledger, language: string, term: string, spelling: string): Edit[] {
  return [...ledger.all("decision").values()].flatMap((row) => {
    const side = sideOf(row, language, term);
    if (!side) return [];
    const moved = { ...row, [side]: spelling };
    const [present] = rowsOn(ledger, { source: row.sourceLanguage, target: row.targetLanguage }, moved);
    if (present && present.status !== row.status) {
      throw conflict(`${moved.source} → ${moved.target} is ${present.status}, but ${row.status} under "${term}"`);
    }
    return present ? [withdrawn(row)] : [withdrawn(row), decided(moved)];
  });
}

/** The term's decisions and concepts, in every language pair, take the new spelling. */
export function planRespelling(ledger: Ledger, tag: string, given: string, wanted: string): Plan {
  const [language, term, spelling] = [baseLanguage(tag), tidyTerm(given), tidyTerm(wanted)];
  const step = { action: "respell", summary: `Respelled ${term} as ${spelling}` } as const;
  const now = ledger.all("spelling").get(termName(language, term))?.spelling ?? term;
  if (now === spelling) return { ...step, edits: [] };
  if (now !== term) throw conflict(`"${term}" has meanwhile been respelled as "${now}"`);
  for (const text of [term, spelling]) {
    if (ledger.all("dropped").has(termName(language, text))) throw conflict(`"${text}" is marked as not a term`);
  }
  const earlier = [...ledger.all("spelling").values()].filter(
    (mark) => mark.language === language && mark.spelling === term,
  );
  // The new spelling stands for itself from now on, even if it was respelled before.
  const marks = [term, spelling, ...earlier.map((mark) => mark.term)].map(
    (text): Edit => ({
      kind: "spelling",
      name: termName(language, text),
      value: text === spelling ? null : { language, term: text, spelling },
    }),
  );
  const concepts = ledger.conceptsWith(language, term).map((concept): Edit => {
    const terms = concept.terms.map((old) =>
      termName(old.language, old.text) === termName(language, term) ? { ...old, text: spelling } : old,
    );
    const value = { ...ledger.all("concept").get(concept.id), concept: { ...concept, terms } };
    return { kind: "concept", name: concept.id, value };
  });
  return { ...step, edits: [...marks, ...movedDecisions(ledger, language, term, spelling), ...concepts] };
}
