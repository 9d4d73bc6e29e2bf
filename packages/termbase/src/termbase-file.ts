import type { Concept, Termbase } from "@phrasalign/glossary";
import { checkList } from "@phrasalign/model";
import { type DecisionFile, type LanguagePair, openDecisions } from "@phrasalign/store";
import { ConceptView, revisionOf } from "./concept-view.js";
import type { Change } from "./decision.js";
import { historyOf, type PastStep, planUndo, recorded } from "./history.js";
import { type Edit, Ledger, rowsOf, type Step } from "./ledger.js";
import type { Plan } from "./plan.js";
import { type ConceptChange, planConcepts, planMerge, type SeenConcept } from "./plan-concepts.js";
import { planDecisions, tidyChange } from "./plan-decisions.js";
import { type ImportReport, planImport } from "./plan-import.js";
import { type Drop, planDrops, planRespelling } from "./plan-marks.js";

export interface Author {
  /** A name for the history. */
  readonly by?: string;
}

export interface Done {
  /** Absent if nothing had to change. */
  readonly step?: Step;
}

/** A concept, with the name of its state that a change to it gives as `was`. */
export interface RevisedConcept {
  readonly concept: Concept;
  readonly revision: string;
}

export const revised = (concept: Concept): RevisedConcept => ({ concept, revision: revisionOf(concept) as string });

/**
 * The termbase of a model file. Any number of processes may hold it. Each change is one step of its history: made whole
 * or not at all, on disk when the call returns, and refused with `CONFLICT` if the state that it names is gone.
 */
export class TermbaseFile {
  /** Told of each step's edits, and with none of a ledger that was read anew. */
  onChange?: (edits?: readonly Edit[]) => void;
  /** The number that changes when the file's models do. */
  edition = 0;
  private current = new Ledger();
  private view?: ConceptView;
  private readonly file: DecisionFile;

  constructor(path: string) {
    this.file = openDecisions(path);
    try {
      this.refresh();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get ledger(): Ledger {
    return this.current;
  }

  /** Takes up what other processes have written. It costs microseconds if they wrote nothing. */
  refresh(): void {
    const news = this.file.news();
    if (!news) return;
    [this.current, this.edition, this.view] = [new Ledger(news), news.edition, undefined];
    this.onChange?.();
  }

  get concepts(): ConceptView {
    this.view ??= new ConceptView(this.current);
    return this.view;
  }

  /** The concepts that hold a term. */
  conceptsOf(language: string, term: string): RevisedConcept[] {
    return this.concepts.withTerm(language, term).map(revised);
  }

  /** Newest first. */
  history(): PastStep[] {
    return historyOf(this.current);
  }

  decide(languages: LanguagePair, changes: readonly Change[], { by }: Author = {}): Done & { undo: Change[] } {
    checkList("changes", changes);
    const tidied = changes.map(tidyChange);
    const { plan, ...done } = this.commit((ledger) => planDecisions(ledger, languages, tidied), by);
    return { ...done, undo: plan.undo };
  }

  drop(language: string, drops: readonly Drop[], { by }: Author = {}): Done {
    checkList("terms", drops);
    return { step: this.commit((ledger) => planDrops(ledger, language, drops), by).step };
  }

  respell(language: string, term: string, spelling: string, { by }: Author = {}): Done {
    return { step: this.commit((ledger) => planRespelling(ledger, language, term, spelling), by).step };
  }

  /** Adds, replaces and deletes concepts. */
  edit(changes: readonly ConceptChange[], { by }: Author = {}): Done {
    checkList("changes", changes);
    // A copy, as the file will give it back, which the caller cannot change later.
    const copies = JSON.parse(JSON.stringify(changes)) as ConceptChange[];
    return { step: this.commit((ledger) => planConcepts(ledger, copies, this.concepts), by).step };
  }

  /** Makes the first concept take in the others. */
  merge(concepts: readonly SeenConcept[], { by }: Author = {}): Done {
    checkList("concepts", concepts);
    return { step: this.commit((ledger) => planMerge(ledger, concepts), by).step };
  }

  import(termbase: Termbase, { by }: Author = {}): Done & ImportReport {
    checkList("concepts", termbase?.concepts);
    const { plan, step } = this.commit((ledger) => planImport(ledger, termbase), by);
    return { ...plan.report, step };
  }

  /** Undoes any step, also an undo. With `partly`, what has changed again since is `left` as it is. */
  undo(id: number, { by, partly = false }: Author & { partly?: boolean } = {}): Done & { left: string[] } {
    const { plan, step } = this.commit((ledger) => planUndo(ledger, id, partly), by);
    return { step, left: plan.left };
  }

  close(): void {
    this.file.close();
  }

  /** The plan is made under the file's lock, from what the file then holds. */
  private commit<Made extends Plan>(make: (ledger: Ledger) => Made, by?: string): Done & { plan: Made } {
    let planned: { plan: Made; made: ReturnType<typeof recorded> } | undefined;
    this.file.update(() => {
      this.refresh();
      const plan = make(this.current);
      planned = { plan, made: recorded(this.current, plan, by) };
      return rowsOf(planned.made?.edits ?? []);
    });
    const { plan, made } = planned as NonNullable<typeof planned>;
    if (made) {
      if (!this.view?.follow(made.edits)) this.view = undefined;
      this.current.apply(made.edits);
      this.onChange?.(made.edits);
    }
    return { plan, step: made?.step };
  }
}

/** Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export const openTermbase = (path: string): TermbaseFile => new TermbaseFile(path);

export function importInto(path: string, termbase: Termbase, author?: Author): Done & ImportReport {
  const file = openTermbase(path);
  try {
    return file.import(termbase, author);
  } finally {
    file.close();
  }
}
