import { sharedStart } from "../text/shared-start.js";
import { tally, Votes } from "../text/votes.js";
import type { Grammar } from "./grammar.js";

/** The slots that are no gender. An adjective's other slots are the genders, in the singular nominative. */
export const SLOT = {
  /** Of any gender. With a gender after it, of that one. */
  plural: "Plur",
  /** From any form of an adjective back to its lemma. Treebanks take a participle back to its verb instead. */
  lemma: "Lemma",
} as const;

/** A word, and the form that it takes in a slot. */
export type Example = readonly [slot: string, word: string, form: string];

const LONGEST_ENDING = 5;
/** An ending with fewer words may show one word's oddity, or an annotator's slip. */
const LEAST_WORDS = 3;
/** In letters. A form that shares less with its word is irregular. */
const SHORTEST_STEM = 2;

/** The word itself and its endings, the most telling first. Past its last letters, its last vowel still tells something. */
function endingsOf(word: string): string[] {
  const vowel = /[aeıioöuü](?=[^aeıioöuü]+$)/.exec(word)?.[0];
  const sizes = Array.from({ length: Math.min(LONGEST_ENDING, word.length) - 1 }, (_, at) => at + 2).reverse();
  const byVowel = vowel ? [`${vowel}…${word.at(-1)}`, `${vowel}…`] : [];
  return [`=${word}`, ...sizes.map((size) => word.slice(-size)), ...byVowel, word.slice(-1)];
}

/** The forms that a word may take in a slot, likeliest first. None if the treebanks show no word like it there. */
export function inflect({ inflections }: Pick<Grammar, "inflections">, word: string, slot: string): string[] {
  const formsBy = (ending: string): string[] =>
    (inflections.get(`${slot} ${ending}`) ?? []).map(
      ([lost, gained]) => word.slice(0, word.length - lost.length) + gained,
    );
  const forms = endingsOf(word).slice(0, -1).flatMap(formsBy);
  // A last letter alone mixes declensions, and may give a form that is right for another slot.
  return forms.length > 0 ? forms : formsBy(word.slice(-1)).slice(0, 1);
}

/** Each ending's usual edits in each slot, commonest first. A word has one vote, for its commonest form there. */
export function trainInflections(examples: readonly Example[]): Grammar["inflections"] {
  const [forms, votes] = [new Votes<string, string>(), new Map<string, Map<string, number>>()];
  for (const [slot, word, form] of examples) forms.add(`${slot} ${word}`, form);
  for (const [key, form] of forms.winners()) {
    const [slot, word] = key.split(" ");
    const shared = sharedStart(word, form);
    if (shared < SHORTEST_STEM) continue;
    // An edit belongs only to the endings that show all that it takes off.
    for (const ending of endingsOf(word).filter((one) => one.endsWith(word.slice(shared)))) {
      const edits = votes.get(`${slot} ${ending}`) ?? new Map<string, number>();
      votes.set(`${slot} ${ending}`, edits);
      tally(edits, `${word.slice(shared)} ${form.slice(shared)}`, ending === `=${word}` ? LEAST_WORDS : 1);
    }
  }
  return new Map(
    [...votes].flatMap(([key, edits]) => {
      const [best, ...rest] = [...edits].sort((a, b) => b[1] - a[1]);
      if (rest.reduce((sum, [, count]) => sum + count, best[1]) < LEAST_WORDS) return [];
      // The way back to a lemma is not checked against a corpus's forms, so it takes no second choice.
      const others = key.startsWith(SLOT.lemma) ? [] : rest.filter(([, count]) => count >= LEAST_WORDS);
      return [[key, [best, ...others].map(([edit]) => edit.split(" ") as [string, string])]];
    }),
  );
}
