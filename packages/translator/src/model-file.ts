import { FUSED_SCORER } from "@phrasalign/fused/scorer";
import type { BilingualGlossary, Decision, Entry } from "@phrasalign/glossary";
import { AlignerError, type Model, once, type ScorerKind, type TranslateOptions } from "@phrasalign/model";
import { type ModelContents, openModel, prepareSave } from "@phrasalign/store";
import { decisionsFor } from "@phrasalign/termbase";
import { withDecisions } from "./reviewed-glossary.js";
import { readScorer, storeScorer } from "./stored-scorer.js";
import { restoreSide, storeSide } from "./stored-side.js";

export interface Glossary extends BilingualGlossary {
  readonly glossary: Entry[];
}

/** The glossary with no decision applied, and the options under which it was ranked. */
interface Entries extends Glossary {
  readonly options: TranslateOptions;
}

export interface LoadOptions {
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
  entries(): Entries;
}

interface PendingSave {
  /** The decisions at the path that bear on this model. */
  readonly decisions: Decision[];
  /** Writes the model and its glossary as one SQLite file, whole or not at all. It warns if that replaces a damaged one. */
  write(glossary: Entry[], options: TranslateOptions): void;
}

/** Reads the decisions that a save to this path keeps, and warns of those that do not bear on the model. */
export function beginSave(path: string, model: Model, warn: (message: string) => void): PendingSave {
  const save = prepareSave(path);
  const decisions = decisionsFor(save.decisions, { source: model.source.language, target: model.target.language });
  if (decisions.length < save.decisions.length) {
    const message = `${path}: its decisions on other languages are kept, and apply again once you align those into it.`;
    warn(message);
  }
  return {
    decisions,
    write(glossary: Entry[], options: TranslateOptions): void {
      const recovery = save.write(contentsOf(model, glossary, options));
      if (recovery) warn(recovery.message);
    },
  };
}

function contentsOf(model: Model, glossary: Entry[], options: TranslateOptions): ModelContents {
  const rows = glossary.flatMap(({ source, frequency: sourceFrequency, translations }) =>
    (translations.length ? translations : [{ target: null, score: 0, frequency: 0 }]).map(
      ({ target, score, frequency: targetFrequency }) => ({ source, target, score, sourceFrequency, targetFrequency }),
    ),
  );
  const { source, target } = model;
  const entries: Entries = { sourceLanguage: source.language, targetLanguage: target.language, glossary, options };
  return {
    parts: {
      ...storeScorer(model.scorer),
      texts: model.texts,
      ...(model.segments && { segments: model.segments }),
      source: storeSide(source),
      target: storeSide(target),
      entries,
    },
    glossary: rows,
  };
}

/** The large parts are decoded when first used. */
export function readModel(path: string, { lazyTexts = false, scorers = [] }: LoadOptions = {}): SavedModel {
  const file = openModel(path, (part) => !lazyTexts || part !== "texts");
  const texts = once(() => {
    const holder = lazyTexts ? openModel(path, (part) => part === "texts") : file;
    if (holder.edition === file.edition) return holder.part<Model["texts"]>("texts");
    throw new AlignerError("FILE_UNREADABLE", `${path}: the model was saved again while it was in use. Try again.`);
  });
  const [source, target] = [restoreSide(file.part("source")), restoreSide(file.part("target"))];
  const model: Model = {
    source,
    target,
    decisions: decisionsFor(file.decisions, { source: source.language, target: target.language }),
    scorer: readScorer(path, file, { source, target }, [FUSED_SCORER, ...scorers]),
    segments: file.has("segments") ? file.part("segments") : undefined,
    get texts() {
      return texts();
    },
  };
  return { model, edition: file.edition, entries: once(() => file.part<Entries>("entries")) };
}

/** Opens a saved model with its decisions. Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export function loadModel(path: string, options?: LoadOptions): Model {
  return readModel(path, options).model;
}

/** The glossary that was saved with a model, after its review: accepted pairs are marked, and rejected ones are gone. */
export function loadGlossary(path: string, { scorers }: Pick<LoadOptions, "scorers"> = {}): Glossary {
  const { model, entries } = readModel(path, { lazyTexts: true, scorers });
  const { options, glossary, ...languages } = entries();
  return { ...languages, glossary: withDecisions(model, glossary, options, true) };
}
