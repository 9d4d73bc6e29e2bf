import { baseLanguage } from "@phrasalign/corpus";
import type { Decision, Languages, Pair } from "@phrasalign/glossary";
import type { DecisionRow } from "@phrasalign/store";

/** With a status of `null`, the decision on the pair is withdrawn. */
export interface Change extends Pair {
  readonly status: Decision["status"] | null;
  /**
   * The status that this replaces. The change is refused if the pair now has another. Without it, a change does not
   * overturn the opposite decision, nor withdraw one on a pair that has been decided both ways.
   */
  readonly was?: Decision["status"] | null;
}

/** A decision is on a pair of texts, whatever their Unicode form and spacing. */
export const tidy = (text: string): string =>
  text
    .toWellFormed()
    .normalize("NFC")
    .trim()
    .replace(/[^\S\u00a0\u202f]+/g, " ");

export const turned = <Turned extends Pair>(pair: Turned): Turned => ({
  ...pair,
  source: pair.target,
  target: pair.source,
});

const VISIBLE = /[^\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

export const isVisible = (text: unknown): text is string => typeof text === "string" && VISIBLE.test(text);

/** A tag without a region fits every region, so naming one on a later run loses no decision. */
export const fits = (a: string, b: string): boolean => a === b || baseLanguage(a) === b || a === baseLanguage(b);

/** The stored decisions that bear on two languages, in whichever direction they were made. */
export function decisionsFor(rows: readonly DecisionRow[], { source, target }: Required<Languages>): Decision[] {
  return rows.flatMap(({ sourceLanguage, targetLanguage, ...decision }) => {
    if (fits(sourceLanguage, source) && fits(targetLanguage, target)) return [decision];
    return fits(sourceLanguage, target) && fits(targetLanguage, source) ? [turned(decision)] : [];
  });
}
