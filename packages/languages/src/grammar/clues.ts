// The features by which gender, number and case are told. Forms and lemmas are in lower case.

import { sharedStart } from "../text/shared-start.js";
import { isNoun, TAG } from "../text/tags.js";

/** In letters: enough for a suffix, or for the last part of a short compound. */
const LONGEST_ENDING = 5;

/** The features of the word itself. */
export function ownClues(form: string, lemma: string, tag: number): string[] {
  const kind = isNoun(tag) ? "n" : "a";
  const shared = sharedStart(form, lemma);
  const edit = `${kind}${lemma.slice(shared)}>${form.slice(shared)}`;
  const clues = [kind, `e${edit}`, `E${lemma[shared - 1]}${edit}`];
  for (let size = 1; size <= LONGEST_ENDING; size++) {
    if (size < LONGEST_ENDING && size <= form.length) clues.push(`f${kind}${form.slice(-size)}`);
    if (size <= lemma.length && isNoun(tag)) clues.push(`l${lemma.slice(-size)}`);
  }
  return clues;
}

/** The words that speak for a word: the one before, the one after, and the one before its adjectives, which governs it. */
export const ROLES = ["<", ">", "^"] as const;

/** The neighbour in each of `ROLES`. It may lie outside the sentence. */
export function neighboursOf(tags: ArrayLike<number>, at: number): number[] {
  let governor = at - 1;
  while (tags[governor] === TAG.ADJ) governor--;
  return [at - 1, at + 1, governor];
}

/** The features that a neighbour gives: a function word by itself, and an adjective or a noun by its ending. */
export function neighbourClues(role: string, form: string, tag: number): string[] {
  const kind = `${role}${isNoun(tag) ? TAG.NOUN : tag}`;
  if (tag === TAG.VERB || tag === TAG.ADV) return [kind];
  if (tag > TAG.ADV) return [kind, `${role}=${form}`];
  return [kind, `${kind}-${form.slice(-1)}`, `${kind}--${form.slice(-2)}`];
}
