// The translator's own calls, made to open the models of every method.
import { SCORERS as scorers } from "@phrasalign/methods/scorers";
import * as translator from "@phrasalign/translator";

/** Opens a saved model with its decisions. Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export const loadModel = (path: string, options?: translator.LoadOptions): translator.Model =>
  translator.loadModel(path, { scorers, ...options });

/** The glossary that was saved with a model, after its review: accepted pairs are marked, and rejected ones are gone. */
export const loadGlossary = (path: string): translator.Glossary => translator.loadGlossary(path, { scorers });

/** Opens a saved model for review. It throws as `loadModel` does. */
export const openReview = (path: string): translator.Review => translator.openReview(path, { scorers });

/** Both languages' candidates in a saved model's shared space. Throws `NO_VECTORS`. */
export const phraseVectors = (path: string): translator.PhraseVectors =>
  translator.allVectors(loadModel(path, { lazyTexts: true }));
