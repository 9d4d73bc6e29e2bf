// A word list has no tags, and its own idea of a lemma. The treebanks say what both are for each class of its analyses.

import { TAG, TAGS } from "../text/tags.js";
import { commonest, tally } from "../text/votes.js";
import type { TaggedWord } from "./conllu.js";
import { type Analysis, analyse, analyseWhole, type WordList } from "./word-list.js";

export interface WordClasses extends WordList {
  /** A class, or a lemma after `LEMMA` → a bit for each tag that its words take. */
  readonly classTags: ReadonlyMap<string, number>;
  /** A tag and a class → the letters to take off the list's lemma, and how often that gives the treebanks', in percent. */
  readonly classLemmas: ReadonlyMap<string, readonly [removed: number, percent: number]>;
}

const LEMMA = "@";
/** Set in a set of tags that is a guess, so that the tagger learns how far to trust it. */
const GUESSED = 1 << TAGS.length;
/** The set of tags of a word of which nothing is known. */
export const NO_TAGS = -1;
/** A class with fewer words in the treebanks gives way to a wider one. */
const LEAST_WORDS = 4;
/** A tag that fewer of a class's words have is an exception. */
const LEAST_SHARE = 0.2;
/** In percent. A list that is right less often does worse than a form's ending. */
const LEAST_TRUST = 35;
/** In percent: what an analysis gains if the form's ending gives the same lemma. */
const AGREEMENT_BONUS = 30;

const keysOf = ({ lemma, classes }: Analysis): string[] => [LEMMA + lemma, ...classes];

function firstOf<Value>(keys: readonly string[], find: (key: string) => Value | undefined): Value | undefined {
  for (const key of keys) {
    const value = find(key);
    if (value !== undefined) return value;
  }
  return undefined;
}

function unite(analyses: readonly Analysis[], tagsOf: (key: string) => number | undefined): number {
  const set = analyses.reduce((union, analysis) => union | (firstOf(keysOf(analysis), tagsOf) ?? 0), 0);
  return set === 0 ? NO_TAGS : set | GUESSED;
}

/** The tags that a lower-case form may take, for one that the treebanks lack. */
export const guessTags = (words: WordClasses, form: string): number =>
  unite(analyse(words, form), (key) => words.classTags.get(key));

/** Whether the words of the first of these classes that the treebanks show can take a tag. */
const mayBe = (words: WordClasses, classes: readonly string[], tag: number): boolean =>
  ((firstOf(classes, (key) => words.classTags.get(key)) ?? 0) & (1 << tag)) !== 0;

/** The lemma of a lower-case form, if the list has the form, and only as a verb's. */
export function verbInList(words: WordClasses, form: string): string | undefined {
  const analyses = analyseWhole(words, form).filter(({ isWhole }) => isWhole);
  // The narrowest class goes by the form's own ending, and so would judge an order by the nouns that end like it.
  const isVerb = ({ classes }: Analysis): boolean =>
    mayBe(words, classes.slice(1), TAG.VERB) && mayBe(words, classes.slice(-1), TAG.VERB);
  return analyses.every(isVerb) ? analyses[0]?.lemma : undefined;
}

/** Whether the list has this very word as the lemma of a verb. */
export const isVerbInList = (words: WordClasses, word: string): boolean =>
  analyseWhole(words, word).some(
    ({ lemma, isWhole, classes }) => isWhole && lemma === word && mayBe(words, classes.slice(-1), TAG.VERB),
  );

/** The lemma of the noun that a lower-case form is by the list, or with `asCompound` by its last part. */
export function nounInList(words: WordClasses, form: string, asCompound: boolean): string | undefined {
  return analyse(words, form).find(
    ({ isWhole, classes }) => (isWhole || asCompound) && mayBe(words, classes.slice(1), TAG.NOUN),
  )?.lemma;
}

/** The list's lemma for a lower-case form with this tag, if it can be trusted. `guess` is what the form's ending gives. */
export function lemmaInList(words: WordClasses, form: string, tag: number, guess: string): string | undefined {
  const scores = analyse(words, form).map(({ lemma, classes }) => {
    const [removed, percent] = firstOf(classes, (name) => words.classLemmas.get(`${tag} ${name}`)) ?? [0, 0];
    const cut = lemma.slice(0, lemma.length - removed);
    return [cut, percent + (cut === guess ? AGREEMENT_BONUS : 0)] as const;
  });
  return commonest(scores.filter(([lemma, score]) => lemma && score >= LEAST_TRUST));
}

function tagSetOf(key: string, counts: readonly number[]): number | undefined {
  const total = counts.reduce((sum, count) => sum + count);
  if (total < (key.startsWith(LEMMA) ? 1 : LEAST_WORDS)) return undefined;
  return counts.reduce((set, count, tag) => (count >= LEAST_SHARE * total ? set | (1 << tag) : set), 0);
}

/** Learns the classes. `guessWithout` guesses the tags of a treebank's form as if the treebanks lacked it. */
export function trainWordClasses(
  list: WordList,
  words: readonly TaggedWord[],
): { classes: WordClasses; guessWithout: (form: string) => number } {
  const lemmasOf = new Map<string, Map<number, string>>();
  for (const { form, lemma, tag } of words) {
    const lemmas = lemmasOf.get(form.toLowerCase()) ?? new Map<number, string>();
    lemmasOf.set(form.toLowerCase(), lemmas.set(tag, lemmas.get(tag) ?? lemma.toLowerCase()));
  }
  const tagCounts = new Map<string, number[]>();
  const [uses, cuts] = [new Map<string, number>(), new Map<string, Map<number, number>>()];
  for (const [form, lemmas] of lemmasOf) {
    const analyses = analyse(list, form);
    for (const [tag, lemma] of lemmas) {
      // Of a form with several analyses, those with the treebanks' lemma have this tag.
      const right = analyses.filter((analysis) => analysis.lemma === lemma);
      for (const key of new Set((right.length > 0 ? right : analyses).flatMap(keysOf))) {
        const counts = tagCounts.get(key) ?? TAGS.map(() => 0);
        tagCounts.set(key, counts);
        counts[tag]++;
      }
      for (const analysis of lemma === "_" ? [] : analyses) {
        for (const key of analysis.classes.map((name) => `${tag} ${name}`)) {
          tally(uses, key);
          const votes = cuts.get(key) ?? new Map<number, number>();
          cuts.set(key, votes);
          if (analysis.lemma.startsWith(lemma)) tally(votes, analysis.lemma.length - lemma.length);
        }
      }
    }
  }
  const [classTags, classLemmas] = [new Map<string, number>(), new Map<string, [number, number]>()];
  for (const [key, counts] of tagCounts) {
    const set = tagSetOf(key, counts);
    if (set !== undefined) classTags.set(key, set);
  }
  for (const [key, votes] of cuts) {
    const [total, removed] = [uses.get(key) ?? 0, commonest(votes) ?? 0];
    if (total >= LEAST_WORDS) classLemmas.set(key, [removed, Math.round((100 * (votes.get(removed) ?? 0)) / total)]);
  }
  const guesses = new Map<string, number>();
  for (const [form, lemmas] of lemmasOf) {
    const others = (key: string): number | undefined => {
      const counts = tagCounts.get(key)?.map((count, tag) => Math.max(0, count - Number(lemmas.has(tag))));
      return counts && tagSetOf(key, counts);
    };
    guesses.set(form, unite(analyse(list, form), others));
  }
  return { classes: { ...list, classTags, classLemmas }, guessWithout: (form) => guesses.get(form) ?? NO_TAGS };
}

/** As JSON holds it. The stems of each paradigm are one string, which is smaller and quicker to read. */
export interface StoredWordClasses extends Pick<WordList, "paradigms"> {
  readonly stems: readonly string[];
  readonly classTags: [string, number][];
  readonly classLemmas: [string, readonly [number, number]][];
}

export function storeWordClasses({ paradigms, stems, classTags, classLemmas }: WordClasses): StoredWordClasses {
  const members = paradigms.map((): string[] => []);
  for (const [stem, ids] of stems) for (const id of ids) members[id].push(stem);
  const joined = members.map((some) => some.sort().join(" "));
  return { paradigms, stems: joined, classTags: [...classTags].sort(), classLemmas: [...classLemmas].sort() };
}

export function restoreWordClasses(stored: StoredWordClasses): WordClasses {
  const stems = new Map<string, readonly number[]>();
  stored.stems.forEach((members, id) => {
    const alone = [id];
    for (const stem of members.split(" ")) stems.set(stem, stems.get(stem)?.concat(id) ?? alone);
  });
  return { ...stored, stems, classTags: new Map(stored.classTags), classLemmas: new Map(stored.classLemmas) };
}
