// The translator's own calls, made to open the models of every method.
import { SCORERS as scorers } from "@phrasalign/methods/scorers";
import * as translator from "@phrasalign/translator";

type PairOption = Pick<translator.LoadOptions, "pair">;

/** Opens a saved model with its decisions. Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export const loadModel = (path: string, options?: translator.LoadOptions): translator.Model =>
  translator.loadModel(path, { scorers, ...options });

/** The glossary that was saved with a model, after its review: accepted pairs are marked, and rejected ones are gone. */
export const loadGlossary = (path: string, { pair }: PairOption = {}): translator.Glossary =>
  translator.loadGlossary(path, { scorers, pair });

/** What an export holds: one pair's rows, or the termbase. */
export const loadExport = (path: string, options?: translator.ExportOptions): translator.Export =>
  translator.loadExport(path, { scorers, ...options });

/** Opens a saved model for review. It throws as `loadModel` does. */
export const openReview = (path: string, { pair }: PairOption = {}): translator.Review =>
  translator.openReview(path, { scorers, pair });

/** Both languages' candidates in a saved model's shared space. Throws `NO_VECTORS`. */
export const phraseVectors = (path: string, { pair }: PairOption = {}): translator.PhraseVectors =>
  translator.allVectors(loadModel(path, { lazyTexts: true, pair }));
