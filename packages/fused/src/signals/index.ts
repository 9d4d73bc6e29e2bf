import { contexts } from "./contexts.js";
import { entries } from "./entries.js";
import { frequency } from "./frequency.js";
import { mentions } from "./mentions.js";
import { partOfSpeech } from "./part-of-speech.js";
import { prior } from "./prior.js";
import { quotation } from "./quotation.js";
import { relatives } from "./relatives.js";
import type { WordSignal } from "./signal.js";
import { spelling } from "./spelling/spelling.js";
import { vectors } from "./vectors.js";

/** Every signal of the word ranker. After a change, train the rankers again. */
export const WORD_SIGNALS: readonly WordSignal<unknown>[] = [
  spelling,
  prior,
  relatives,
  entries,
  vectors,
  contexts,
  frequency,
  partOfSpeech,
  mentions,
  quotation,
];
