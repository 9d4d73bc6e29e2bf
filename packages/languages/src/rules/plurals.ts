import type { Pluralise } from "../seam/language.js";

/** An ending, what replaces it in the plural, and the gender for which that holds, if not for all. */
type Rule = readonly [ending: RegExp, plural: string, gender?: string];

/** Gives a word's plurals by each of the rules that fit it, in order. */
export const byEndings =
  (...rules: readonly Rule[]): Pluralise =>
  (word, head) =>
    rules.flatMap(([ending, plural, gender = head.gender]) =>
      gender === head.gender && ending.test(word) ? [word.replace(ending, plural)] : [],
    );

/** The same by the first rule that fits, for words with only one plural. */
export const byEnding =
  (...rules: readonly Rule[]): Pluralise =>
  (word, head) =>
    byEndings(...rules)(word, head).slice(0, 1);
