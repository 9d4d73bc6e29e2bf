import { AlignerError } from "./errors.js";

export interface TranslateOptions {
  /** Translations for each term. By default the best one, and up to two more that are not hopeless. */
  readonly top?: number;
  /** The longest translation, linking words included. */
  readonly maxWords?: number;
  /** Translations that score less are left out. */
  readonly minScore?: number;
  /** Give each translation its reasons. */
  readonly explain?: boolean;
  /** Give each term a sentence from its corpus. `align` does by default, `translate` only with `explain`. */
  readonly examples?: boolean;
}

export const DEFAULTS = { top: 3, limit: 1000, maxWords: 7, seed: 1 } as const;

const LONGEST_PHRASE = 20;

/** A caller without types may give a path, or a single item. Throws `OPTION_INVALID`. */
export function checkList(name: string, list: unknown): void {
  if (!Array.isArray(list)) throw new AlignerError("OPTION_INVALID", `${name} is no array. Give its items in one.`);
}

/** Throws `OPTION_INVALID` for a value that is given and is no whole number of at least `least`. */
export function checkWholeNumbers(values: Record<string, number | undefined>, least = 1): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || (Number.isInteger(value) && value >= least)) continue;
    throw new AlignerError("OPTION_INVALID", `${name} is ${value}. Give a whole number, at least ${least}.`);
  }
}

/** Throws `OPTION_INVALID`. */
export function checkRanking({ top, maxWords = 1, minScore = 0 }: TranslateOptions): void {
  checkWholeNumbers({ top: top === Infinity ? undefined : top, maxWords });
  if (maxWords > LONGEST_PHRASE) {
    throw new AlignerError(
      "OPTION_INVALID",
      `Phrases of ${maxWords} words are too long. The limit is ${LONGEST_PHRASE}.`,
    );
  }
  if (!(minScore >= 0 && minScore <= 1)) {
    throw new AlignerError("OPTION_INVALID", `minScore is ${minScore}. Give a number from 0 to 1.`);
  }
}
