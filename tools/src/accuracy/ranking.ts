import type { Entry } from "@phrasalign/aligner";
import type { ScoredPair } from "@phrasalign/evaluator";

/** How many answers count for each term. */
export const DEPTH = 100;

/** A glossary as the evaluator takes it: a row for each answer, best first within a term. */
export const rowsOf = (glossary: readonly Entry[]): ScoredPair[] =>
  glossary.flatMap(({ source, translations }) => translations.map(({ target, score }) => ({ source, target, score })));

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
