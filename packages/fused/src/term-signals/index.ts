import { contexts } from "./contexts.js";
import { dictionary } from "./dictionary.js";
import { frequency } from "./frequency.js";
import { nearMisses } from "./near-misses.js";
import { otherDirection } from "./other-direction.js";
import { prior } from "./prior.js";
import { review } from "./review.js";
import { segments } from "./segments.js";
import type { TermSignal } from "./signal.js";
import { spelling } from "./spelling.js";
import { structure } from "./structure.js";
import { words } from "./words.js";

/** Every signal of the term ranker. After a change, train the rankers again. */
export const TERM_SIGNALS: readonly TermSignal<unknown>[] = [
  words,
  prior,
  segments,
  contexts,
  dictionary,
  frequency,
  structure,
  spelling,
  otherDirection,
  nearMisses,
  review,
];
