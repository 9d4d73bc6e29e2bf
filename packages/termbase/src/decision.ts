import { baseLanguage } from "@phrasalign/corpus";
import type { Decision, Languages, Pair } from "@phrasalign/glossary";
import type { DecisionRow } from "@phrasalign/store";

/** With a status of `null`, the decision on the pair is withdrawn. */
export interface Change extends Pair {
  readonly status: Decision["status"] | null;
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

/**
 * The stored decisions that bear on a model, which may have been aligned again in the other direction. Those on other
 * languages stay in the file. They are stored by base language, so naming a region on a later run loses none.
 */
export function decisionsFor(rows: readonly DecisionRow[], tags: Required<Languages>): Decision[] {
  const languages = { source: baseLanguage(tags.source), target: baseLanguage(tags.target) };
  return rows.flatMap(({ sourceLanguage, targetLanguage, ...decision }) => {
    if (sourceLanguage === languages.source && targetLanguage === languages.target) return [decision];
    return sourceLanguage === languages.target && targetLanguage === languages.source ? [turned(decision)] : [];
  });
}
