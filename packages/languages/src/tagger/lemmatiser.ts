import { sharedStart } from "../text/shared-start.js";
import { tally, Votes } from "../text/votes.js";
import type { TaggedWord } from "./conllu.js";
import type { Edit, Tagger } from "./weights.js";
import { lemmaInList } from "./word-classes.js";
import { isHeadword } from "./word-list.js";

const LONGEST_ENDING = 7;

const lemmaKey = (text: string, tag: number): string => String.fromCharCode(65 + tag) + text;

type Lemmatiser = Pick<Tagger, "lemmas" | "edits" | "casedTags" | "wordList">;

/** The lemma that the treebanks give this form with this tag, if they have it. */
export function listedLemma({ lemmas, casedTags }: Lemmatiser, form: string, tag: number): string | undefined {
  return lemmas.get(lemmaKey(casedTags.includes(tag) ? form : form.toLowerCase(), tag));
}

/** What the edits for the form's endings make of it, the longest ending's first. */
export function guessLemmas({ edits, casedTags }: Lemmatiser, form: string, tag: number): string[] {
  const word = casedTags.includes(tag) ? form : form.toLowerCase();
  const guesses: string[] = [];
  for (let size = Math.min(LONGEST_ENDING, word.length - 1); size > 0; size--) {
    const edit = edits.get(lemmaKey(word.slice(-size), tag));
    if (edit) guesses.push(word.slice(0, word.length - edit[0]) + edit[1]);
  }
  return [...guesses, word];
}

/** An edit that fewer of the treebanks' forms need is one word's oddity. */
const LEAST_FORMS = 2;

/** Each ending that words with this tag lose on their way to a lemma → what they may gain in its place. */
export function editsOf({ lemmas }: Lemmatiser, tag: number): Map<string, string[]> {
  const [prefix, uses] = [lemmaKey("", tag), new Map<string, number>()];
  for (const [key, lemma] of lemmas) {
    if (!key.startsWith(prefix)) continue;
    const form = key.slice(prefix.length);
    const shared = sharedStart(form, lemma);
    if (shared > 0) tally(uses, `${form.slice(shared)}\t${lemma.slice(shared)}`);
  }
  const gains = new Map<string, string[]>();
  for (const [edit, count] of uses) {
    const [lost, gained] = edit.split("\t");
    if (count >= LEAST_FORMS) gains.set(lost, [...(gains.get(lost) ?? []), gained]);
  }
  return gains;
}

/** The lemma that the word list gives, or else the likeliest guess that it has as a lemma. */
export function lemmaByWordList(lemmatiser: Lemmatiser, form: string, tag: number): string | undefined {
  const { wordList, casedTags } = lemmatiser;
  if (!wordList) return undefined;
  const guesses = guessLemmas(lemmatiser, form, tag).map((guess) => guess.toLowerCase());
  const lemma =
    lemmaInList(wordList, form.toLowerCase(), tag, guesses[0]) ??
    guesses.slice(0, -1).find((guess) => isHeadword(wordList, guess));
  if (!lemma || !casedTags.includes(tag)) return lemma;
  const shared = sharedStart(lemma, form.toLowerCase());
  return form.slice(0, shared) + lemma.slice(shared);
}

/** The lemma of a form by the tagger's tables alone, with no evidence from a corpus. */
export function lemmaOf(lemmatiser: Lemmatiser, form: string, tag: number): string {
  return (
    listedLemma(lemmatiser, form, tag) ??
    lemmaByWordList(lemmatiser, form, tag) ??
    guessLemmas(lemmatiser, form, tag)[0]
  );
}

function findCasedTags(words: readonly TaggedWord[]): number[] {
  const votes = new Votes<number, boolean>();
  for (const { form, lemma, tag } of words) {
    if (/^\p{Lu}\p{Ll}/u.test(form)) votes.add(tag, /^\p{Lu}/u.test(lemma));
  }
  return [...votes.winners()].flatMap(([tag, cased]) => (cased ? [tag] : []));
}

/** Lists each form's commonest lemma, and each ending's commonest edit where a shorter ending would not give it. */
export function trainLemmatiser(words: readonly TaggedWord[]): Lemmatiser {
  const casedTags = findCasedTags(words);
  const lemmaVotes = new Votes<string, string>();
  for (const { form, lemma, tag } of words) {
    if (lemma !== "_") lemmaVotes.add(lemmaKey(casedTags.includes(tag) ? form : form.toLowerCase(), tag), lemma);
  }
  const lemmas = lemmaVotes.winners();
  const editVotes = new Votes<string, string>();
  for (const [key, lemma] of lemmas) {
    const form = key.slice(1);
    const shared = sharedStart(form, lemma);
    const removed = form.length - shared;
    if (shared < 2) continue;
    for (let size = Math.max(removed, 1); size <= Math.min(LONGEST_ENDING, form.length); size++) {
      editVotes.add(key[0] + form.slice(-size), JSON.stringify([removed, lemma.slice(shared)]));
    }
  }
  const winners = editVotes.winners();
  const needed = [...winners].filter(([key, edit]) => winners.get(key[0] + key.slice(2)) !== edit);
  return { lemmas, casedTags, edits: new Map(needed.map(([key, edit]) => [key, JSON.parse(edit) as Edit])) };
}
