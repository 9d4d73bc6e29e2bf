import { asAcronym, lookUpWords, type PhraseWord } from "@phrasalign/corpus";
import { indexOf } from "./candidate-index.js";
import type { Side } from "./sides.js";

/** A term, as its corpus knows it. */
export interface Term {
  readonly text: string;
  readonly words: readonly PhraseWord[];
  /** Its place among the candidates, if it is one. */
  readonly candidate?: number;
  readonly frequency: number;
}

/** The same for all phrases with the same content words. */
export function keyOf(words: readonly Pick<PhraseWord, "lemma">[]): string {
  return words.map(({ lemma }) => lemma).join(" ");
}

export function termOf(text: string, side: Side): Term {
  const words = lookUpWords(asAcronym(text, side.vocabulary), side.vocabulary);
  const candidate = indexOf(side).find(words.map(({ id }) => id));
  return { text, words, candidate, frequency: candidate === undefined ? 0 : side.candidates[candidate].frequency };
}

/** The place of a term, in any of its forms, among one side's candidates. */
export const findCandidate = (text: string, side: Side): number | undefined => termOf(text, side).candidate;
