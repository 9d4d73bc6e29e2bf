import { FUSED_SCORER } from "@phrasalign/fused/scorer";
import type { BilingualGlossary, Entry } from "@phrasalign/glossary";
import {
  AlignerError,
  type Forbidden,
  type Model,
  once,
  type ScorerKind,
  type TranslateOptions,
} from "@phrasalign/model";
import {
  deletePair,
  type GlossaryRow,
  type LanguagePair,
  type ModelContents,
  openModel,
  prepareSave,
  StoreError,
} from "@phrasalign/store";
import { decisionsBetween, Ledger, rulesBetween } from "@phrasalign/termbase";
import { type AlignmentReport, compareGlossaries } from "./alignment-report.js";
import { withDecisions } from "./reviewed-glossary.js";
import { readScorer, storeScorer } from "./stored-scorer.js";
import { restoreSide, storeSide } from "./stored-side.js";

export interface Glossary extends BilingualGlossary {
  readonly glossary: Entry[];
  /** Present if the pair has been aligned into the same file before. */
  readonly report?: AlignmentReport;
}

/** The glossary with no decision applied, and the options under which it was ranked. */
interface Entries extends Glossary {
  readonly options: TranslateOptions;
}

export interface LoadOptions {
  /** Which language pair, as `en-fr` or `fr`. By default the one that was aligned last. */
  readonly pair?: string;
  /**
   * Reads the corpora's texts, which are most of a large model, only when an example is first needed. The file must
   * then still hold the same model.
   */
  readonly lazyTexts?: boolean;
  /** The kinds of scorer that may be opened beside `fused`. */
  readonly scorers?: readonly ScorerKind[];
}

export interface SavedModel {
  readonly model: Model;
  readonly edition: number;
  /** All that the file holds. The one that was aligned last is at the end. */
  readonly pairs: readonly LanguagePair[];
  /** The terms that the dictionary forbade. */
  readonly forbidden: readonly Forbidden[];
  entries(): Entries;
}

interface PendingSave {
  /** The review at the path, which the save keeps. */
  readonly ledger: Ledger;
  /**
   * Adds the model and its glossary to the file, or replaces their pair in it, whole or not at all. It warns if the file
   * was damaged.
   */
  write(glossary: Entry[], options: TranslateOptions, forbidden?: readonly Forbidden[]): AlignmentReport | undefined;
}

export const languagesOf = ({ source, target }: Model): LanguagePair => ({
  source: source.language,
  target: target.language,
});

/** The glossary that a pair has in a file, unless that is missing or damaged. */
function savedGlossary(path: string, { source, target }: LanguagePair): Entry[] | undefined {
  try {
    return openModel(path, (part) => part === "entries", `${source}-${target}`).part<Entries>("entries").glossary;
  } catch (error) {
    if (error instanceof StoreError) return undefined;
    throw error;
  }
}

export function beginSave(path: string, model: Model, warn: (message: string) => void): PendingSave {
  const save = prepareSave(path);
  return {
    ledger: new Ledger(save),
    write(glossary, options, forbidden = []) {
      const earlier = savedGlossary(path, languagesOf(model));
      const report = earlier && compareGlossaries(earlier, glossary);
      const recovery = save.write(contentsOf(model, { glossary, options, ...(report && { report }) }, forbidden));
      if (recovery) warn(recovery.message);
      return report;
    },
  };
}

/** The model as a review has left it. */
export function underReview(model: Model, ledger: Ledger, forbidden: readonly Forbidden[]): Model {
  const languages = languagesOf(model);
  const review = { decisions: decisionsBetween(ledger, languages), rules: rulesBetween(ledger, languages, forbidden) };
  // The texts may be behind a getter that reads them.
  return Object.assign(Object.defineProperties({}, Object.getOwnPropertyDescriptors(model)) as Model, review);
}

const rowsOf = (glossary: readonly Entry[]): GlossaryRow[] =>
  glossary.flatMap(({ source, frequency: sourceFrequency, translations }) =>
    (translations.length ? translations : [{ target: null, score: 0, frequency: 0 }]).map(
      ({ target, score, frequency: targetFrequency }) => ({ source, target, score, sourceFrequency, targetFrequency }),
    ),
  );

/** Takes a language pair's proposals and texts out of a model that has others. Its decisions stay in the termbase. */
export function removePair(path: string, pair: LanguagePair): void {
  deletePair(path, pair, (part) => rowsOf(part<Entries>("entries").glossary));
}

function contentsOf(
  model: Model,
  ranked: Omit<Entries, "sourceLanguage" | "targetLanguage">,
  forbidden: readonly Forbidden[],
): ModelContents {
  const { source, target } = model;
  const entries: Entries = { sourceLanguage: source.language, targetLanguage: target.language, ...ranked };
  return {
    pair: languagesOf(model),
    parts: {
      ...storeScorer(model.scorer),
      texts: model.texts,
      ...(model.segments && { segments: model.segments }),
      source: storeSide(source),
      target: storeSide(target),
      entries,
      forbidden,
    },
    glossary: rowsOf(ranked.glossary),
  };
}

/** The large parts are decoded when first used. `ledger` saves reading the review, for a caller who has it. */
export function readModel(
  path: string,
  { lazyTexts = false, scorers = [], pair }: LoadOptions = {},
  ledger?: Ledger,
): SavedModel {
  const file = openModel(path, (part) => !lazyTexts || part !== "texts", pair);
  const texts = once(() => {
    const holder = lazyTexts ? openModel(path, (part) => part === "texts", pair) : file;
    if (holder.edition === file.edition) return holder.part<Model["texts"]>("texts");
    throw new AlignerError("FILE_UNREADABLE", `${path}: the model was saved again while it was in use. Try again.`);
  });
  const [source, target] = [restoreSide(file.part("source")), restoreSide(file.part("target"))];
  const model: Model = {
    source,
    target,
    scorer: readScorer(path, file, { source, target }, [FUSED_SCORER, ...scorers]),
    segments: file.has("segments") ? file.part("segments") : undefined,
    get texts() {
      return texts();
    },
  };
  const forbidden = file.has("forbidden") ? file.part<Forbidden[]>("forbidden") : [];
  return {
    model: underReview(model, ledger ?? new Ledger(file), forbidden),
    edition: file.edition,
    pairs: file.pairs,
    forbidden,
    entries: once(() => file.part<Entries>("entries")),
  };
}

/** Opens a saved model with its decisions. Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export function loadModel(path: string, options?: LoadOptions): Model {
  return readModel(path, options).model;
}

/** The language pairs of a model's file. The one that was aligned last is at the end. */
export const listPairs = (path: string): LanguagePair[] => openModel(path, () => false).pairs;

/** The glossary that was saved with a model, after its review: accepted pairs are marked, and rejected ones are gone. */
export function loadGlossary(path: string, { scorers, pair }: Omit<LoadOptions, "lazyTexts"> = {}): Glossary {
  const { model, entries } = readModel(path, { lazyTexts: true, scorers, pair });
  const { options, glossary, ...languages } = entries();
  return { ...languages, glossary: withDecisions(model, glossary, options, true) };
}
