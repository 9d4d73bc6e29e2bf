// The termbase as its users see it: the kept concepts with the reviewers' decisions worked in. An accepted pair joins the
// concept that holds one of its terms, or begins a new one.
import type { Concept, ConceptTerm, Termbase } from "@phrasalign/glossary";
import type { DecisionRow } from "@phrasalign/store";
import { fits, tidy } from "./decision.js";
import { digestOf, type Edit, type Ledger, termName } from "./ledger.js";
import { forbidderOf, isApproved, statusOf } from "./pair-view.js";

/** Short enough to read out, and among a million concepts a clash is still unlikely. */
const ID_DIGITS = 12;

/** The same for the same name, unless that id is taken. */
export function newId(name: string, isTaken: (id: string) => boolean): string {
  const id = `c${digestOf(name).slice(0, ID_DIGITS)}`;
  return isTaken(id) ? newId(id, isTaken) : id;
}

/** Whether an id is of the kind that phrasalign gives, and not a client's own. */
export const isMadeUp = (id: string): boolean => new RegExp(`^c[0-9a-f]{${ID_DIGITS}}$`).test(id);

export const termIn = ({ terms }: Concept, language: string, text: string): ConceptTerm | undefined =>
  terms.find((term) => fits(term.language, language) && tidy(term.text) === text);

export const holdsPair = (concept: Concept, row: DecisionRow): boolean =>
  [termName(row.sourceLanguage, row.source), termName(row.targetLanguage, row.target)].every((name) =>
    concept.terms.some(({ language, text }) => termName(language, text) === name),
  );

/** Names a concept's state, for a change that must not replace another unseen. */
export const revisionOf = (concept: Concept | undefined): string | null => (concept ? digestOf(concept) : null);

export class ConceptView {
  /** The concepts that decisions have changed or begun. */
  private readonly changed = new Map<string, Concept>();
  private readonly idsByTerm = new Map<string, string[]>();
  /** The acceptances since the view was made, each with its concept as it was. */
  private readonly followed: { name: string; before?: Concept }[] = [];

  constructor(private readonly ledger: Ledger) {
    const rows = [...ledger.all("decision").values()];
    for (const row of rows) if (row.status === "rejected") this.reject(row);
    for (const row of rows) if (row.status === "accepted") this.accept(row);
  }

  /**
   * Takes up edits that the ledger is about to take. Gives false if the view cannot become what a new one would be, and
   * must then be thrown away. It can for a new acceptance, for the withdrawal of the latest, and for most rejections.
   */
  follow(edits: readonly Edit[]): boolean {
    return edits.every((edit) => {
      if (edit.kind !== "decision") return edit.kind !== "concept";
      const rows = [this.ledger.all("decision").get(edit.name), edit.value];
      const rejected = rows.find((row) => row?.status === "rejected");
      if (rejected && this.ledger.conceptsWith(rejected.sourceLanguage, rejected.source).length > 0) return false;
      if (rows[0]?.status === "accepted" && !this.takeBack(edit.name)) return false;
      if (edit.value?.status === "accepted") this.followed.push({ name: edit.name, before: this.accept(edit.value) });
      return true;
    });
  }

  get(id: string): Concept | undefined {
    return this.changed.get(id) ?? this.ledger.all("concept").get(id)?.concept;
  }

  /** Imported and edited ones first. */
  all(): Concept[] {
    const ids = new Set([...this.ledger.all("concept").keys(), ...this.changed.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []);
  }

  termbase(): Termbase {
    return { ...this.ledger.all("header").get(""), concepts: this.all() };
  }

  withTerm(language: string, text: string): Concept[] {
    const kept = this.ledger.conceptsWith(language, text).map(({ id }) => id);
    return [...new Set([...kept, ...(this.idsByTerm.get(termName(language, text)) ?? [])])].flatMap(
      (id) => this.get(id) ?? [],
    );
  }

  /** A client's term that is rejected for all of its sources keeps its fields, and becomes forbidden. */
  private reject(row: DecisionRow): void {
    const languages = { source: row.sourceLanguage, target: row.targetLanguage };
    for (const concept of this.withTerm(row.sourceLanguage, row.source)) {
      const isRejected = ({ text }: ConceptTerm): boolean =>
        statusOf(this.ledger, languages, { source: tidy(text), target: row.target }) === "rejected";
      const term = this.ledger.termsIn(concept, row.targetLanguage).find(({ text }) => tidy(text) === row.target);
      if (!term || !this.ledger.termsIn(concept, row.sourceLanguage).filter(isApproved).every(isRejected)) continue;
      const terms = concept.terms.map(
        (other): ConceptTerm => (other === term ? { ...term, status: "forbidden" } : other),
      );
      this.changed.set(concept.id, { ...concept, terms });
    }
  }

  private takeBack(name: string): boolean {
    if (this.followed.at(-1)?.name !== name) return false;
    const before = this.followed.pop()?.before;
    if (!before) return true;
    for (const { language, text } of this.get(before.id)?.terms.slice(before.terms.length) ?? []) {
      this.idsByTerm.get(termName(language, text))?.pop();
    }
    if (before.terms.length > 0) this.changed.set(before.id, before);
    else this.changed.delete(before.id);
    return true;
  }

  /** Gives the concept that the pair joined, as it was before. */
  private accept(row: DecisionRow): Concept | undefined {
    const { sourceLanguage, targetLanguage, source, target } = row;
    if (forbidderOf(this.ledger, { source: sourceLanguage, target: targetLanguage }, row)) return undefined;
    const own = this.withTerm(sourceLanguage, source);
    // One translation may serve two meanings, so a shared target joins only a concept that lacks the source's language.
    const concept = own.find((found) => holdsPair(found, row)) ??
      own[0] ??
      this.withTerm(targetLanguage, target).find(
        ({ terms }) => !terms.some((term) => fits(term.language, sourceLanguage)),
      ) ?? { id: newId(termName(sourceLanguage, source), (id) => this.get(id) !== undefined), terms: [] };
    this.add(this.add(concept, sourceLanguage, source), targetLanguage, target);
    return concept;
  }

  /** The first term of a language is the preferred one. */
  private add(concept: Concept, wanted: string, text: string): Concept {
    const tags = this.ledger.tagsFor(wanted);
    const language = tags.length === 1 && fits(wanted, tags[0]) && !wanted.includes("-") ? tags[0] : wanted;
    const present = concept.terms.filter((term) => tags.includes(term.language) || fits(term.language, wanted));
    if (present.some((term) => tidy(term.text) === text)) return concept;
    const status = present.some(isApproved) ? "admitted" : "preferred";
    const grown: Concept = { ...concept, terms: [...concept.terms, { language, text, status }] };
    this.changed.set(concept.id, grown);
    const name = termName(language, text);
    if (!this.idsByTerm.get(name)?.push(concept.id)) this.idsByTerm.set(name, [concept.id]);
    return grown;
  }
}
