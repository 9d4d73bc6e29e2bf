import { withoutMarks } from "@phrasalign/languages/accents";
import { distance } from "fastest-levenshtein";
import type { TermResult } from "./evaluate-alignment.js";
import { phraseKey } from "./phrase-key.js";
import { type Scores, summarise } from "./scores.js";

/** The share of the longer word that edits must leave alone. */
const LIKENESS = 0.6;
/** Shorter words of a phrase are mostly linking words, and are not asked for a partner. */
const SHORTEST = 4;

const wordsOf = (phrase: string): string[] => withoutMarks(phraseKey(phrase)).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether spelling gives the pair away: each word of the source resembles one of the target, accents and order aside. */
export function isCognate(source: string, target: string): boolean {
  const [words, partners] = [wordsOf(source), wordsOf(target)];
  const long = words.filter(({ length }) => length >= SHORTEST);
  const alike = (a: string, b: string): boolean => 1 - distance(a, b) / Math.max(a.length, b.length) >= LIKENESS;
  return (
    words.length > 0 && (long.length > 0 ? long : words).every((word) => partners.some((other) => alike(word, other)))
  );
}

/** A report's scores for the terms that have a cognate among their right answers, and for the rest. */
export function splitCognates(terms: readonly TermResult[]): { cognates: Scores; others: Scores } {
  const hasCognate = ({ source, accepted }: TermResult): boolean =>
    accepted.some((target) => isCognate(source, target));
  return {
    cognates: summarise(terms.filter(hasCognate)),
    others: summarise(terms.filter((term) => !hasCognate(term))),
  };
}
