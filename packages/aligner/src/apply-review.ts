import type { Entry, Termbase } from "@phrasalign/glossary";
import type { Model, TranslateOptions } from "@phrasalign/model";
import type { RunEvent } from "@phrasalign/pipeline";
import {
  ConceptView,
  decisionsBetween,
  describeOverruled,
  importInto,
  Ledger,
  planImport,
  spelledAsReviewed,
} from "@phrasalign/termbase";
import {
  type AlignmentReport,
  beginSave,
  encodeTerms,
  type Glossary,
  underReview,
  withDecisions,
} from "@phrasalign/translator";
import type { OwnTerms } from "./corpora/read-own-terms.js";

export interface Alignment extends Glossary {
  readonly model: Model;
  /** The user's concepts, with the decisions in the model's file. Present if `termbase` was given. */
  readonly termbase?: Termbase;
  /** The step of the history that imported `termbase` into the model's file, if that changed anything. */
  readonly importStep?: number;
}

interface Ranked {
  readonly model: Model;
  readonly entries: Entry[];
  readonly ranking: TranslateOptions;
  /** Whether the user chose the terms, which then stay as they are and alone. */
  readonly asked: boolean;
}

function describeReport(report: AlignmentReport): string {
  const counts = `${report.new.length} new, ${report.gone.length} gone, ${report.changed.length} with another first translation`;
  return `Terms since the last alignment of this pair: ${counts}.`;
}

/** Saves the model if there is a path, and applies to it the user's terms and the review that the file holds. */
export async function applyReview(
  { model: aligned, entries, ranking, asked }: Ranked,
  { termbase, forbidden }: OwnTerms,
  path: string | undefined,
  emit: (event: RunEvent) => void,
): Promise<Alignment> {
  const warn = (message: string): void => emit({ type: "warning", message });
  const [source, target] = [aligned.source.language, aligned.target.language];
  const save = path === undefined ? undefined : beginSave(path, aligned, warn);
  const ledger = save?.ledger ?? new Ledger();
  if (termbase) ledger.apply(planImport(ledger, termbase).edits);
  const unreviewed = asked
    ? entries
    : spelledAsReviewed(aligned, entries, decisionsBetween(ledger, { source, target }));
  const report = save?.write(unreviewed, ranking, forbidden);
  if (report) emit({ type: "note", message: describeReport(report) });
  const imported = path !== undefined && termbase ? importInto(path, termbase) : undefined;
  if (imported && imported.overruled.length > 0) warn(describeOverruled(imported));

  const model = underReview(aligned, ledger, forbidden);
  // An accepted term that is not listed is ranked only for its reasons.
  if (ranking.explain)
    await encodeTerms(
      model,
      (model.decisions ?? []).map((decision) => decision.source),
    );
  return {
    glossary: withDecisions(model, unreviewed, ranking, !asked),
    model,
    sourceLanguage: source,
    targetLanguage: target,
    ...(report && { report }),
    ...(imported?.step && { importStep: imported.step.id }),
    ...(termbase && { termbase: new ConceptView(ledger).termbase() }),
  };
}
