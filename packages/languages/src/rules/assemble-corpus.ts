import type { KnownWord, Language, Lexicon } from "../seam/language.js";
import { type Corpus, NO_WORD } from "../text/corpus.js";
import type { OwnWords, TaggedText } from "../text/tagged-text.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import type { TokenisedText } from "../text/tokenised-text.js";
import { splitCompound } from "./compounds.js";
import { findDesignators } from "./designators.js";
import { closedTag } from "./form-tag.js";
import { findHomographs } from "./homographs.js";
import { countOpenPairs } from "./hyphens.js";
import { findNegations } from "./negations.js";
import { chooseTags, countReadings, nounCount, totalCount } from "./readings.js";
import { findCodes } from "./symbols.js";

/** A solid word is a compound if it is written open once for so many solid uses. Less often is a typing slip. */
const SOLID_PER_OPEN = 20;
/** Parts may lead back to their own word, so splitting them again must stop somewhere. */
const DEEPEST_PART = 4;

/** A verbal noun is listed as a noun if it stands alone once for every ten uses as a verb. */
const LEAST_NOMINAL = 0.1;

interface Word extends KnownWord {
  frequency: number;
  tag: number;
  id: number;
  parts: Word[];
  readonly tagCounts: number[];
}

class WordTable {
  readonly byLemma = new Map<string, Word>();
  /** Each form's word, then its other word if it has two. */
  readonly byForm = new Map<string, Word[]>();

  wordOf(lemma: string, tag = TAG.NOUN): Word {
    const known = this.byLemma.get(lemma);
    if (known) return known;
    const word = {
      lemma,
      frequency: 0,
      tag,
      id: NO_WORD,
      parts: [],
      tagCounts: [0, 0, 0, 0, 0],
    };
    this.byLemma.set(lemma, word);
    return word;
  }

  readonly find = (form: string): Word | undefined => this.byForm.get(form)?.[0] ?? this.byLemma.get(form);
}

function collectWords({ counts, lemmatise }: TaggedText, language: Language): WordTable {
  const table = new WordTable();
  for (const [form, row] of counts) {
    const words = chooseTags(form, row, language).map((tag) => table.wordOf(lemmatise({ form, tag })));
    table.byForm.set(form, words);
    for (let tag = 0; tag < row.length; tag++) words[isNoun(tag) ? 0 : words.length - 1].tagCounts[tag] += row[tag];
  }
  for (const word of table.byLemma.values()) {
    const { tagCounts } = word;
    const most = Math.max(...tagCounts.slice(TAG.ADJ));
    const noun = tagCounts[TAG.PROPN] > tagCounts[TAG.NOUN] ? TAG.PROPN : TAG.NOUN;
    word.frequency = totalCount(tagCounts);
    const isVerbal = language.verbalNouns && most === tagCounts[TAG.VERB];
    word.tag = nounCount(tagCounts) >= (isVerbal ? LEAST_NOMINAL : 1) * most ? noun : tagCounts.indexOf(most, TAG.ADJ);
  }
  // A noun that is mostly plural (*données*) must still be found by its lemma.
  for (const [form, words] of language.headFirst || language.capitalNouns ? table.byForm : []) {
    const noun = table.byLemma.get(form);
    if (noun && words.length === 1 && !isNoun(words[0].tag) && isNoun(noun.tag) && noun.frequency > 2)
      words.unshift(noun);
  }
  return table;
}

function findParts(table: WordTable, text: TokenisedText, language: Language): void {
  const words = [...table.byLemma.values()];
  const asked = new Set<string>();
  const split = (word: Word, isWrittenOpen: Lexicon["isWrittenOpen"]): string[] =>
    splitCompound(word.lemma, word.tag, { language, find: table.find, isWrittenOpen });
  // The first round only learns which pairs to look for, so that the text is read once.
  const hopeful = words.map((word) => split(word, (first, second) => Boolean(asked.add(`${first} ${second}`))));
  const open = countOpenPairs(text, asked, language);
  const found = words.map((word, at) =>
    hopeful[at].length > 0 && asked.size > 0
      ? split(word, (first, second) => (open.get(`${first} ${second}`) ?? 0) > word.frequency / SOLID_PER_OPEN)
      : hopeful[at],
  );
  words.forEach((word, at) => {
    word.parts = found[at].map((lemma) => table.wordOf(lemma, closedTag(lemma, language)));
  });
  const leaves = (word: Word, depth: number): Word[] =>
    word.parts.length > 0 && depth < DEEPEST_PART ? word.parts.flatMap((part) => leaves(part, depth + 1)) : [word];
  for (const word of words) {
    if (word.parts.length === 0) continue;
    word.parts = word.parts.flatMap((part) => leaves(part, 0)).filter((part) => part !== word);
    for (const part of word.parts) part.frequency += totalCount(word.tagCounts);
  }
}

/** Finds the tokens that are words of their own, and gives them those words' tags, in place. */
function findOwnWords(tagged: TaggedText, language: Language): OwnWords {
  const { text, tags } = tagged;
  const found: OwnWords = new Map();
  const add = (words: OwnWords): void => {
    for (const [token, word] of words) {
      found.set(token, word);
      tags[token] = word.tag;
    }
  };
  add(findHomographs(tagged, language));
  add(findCodes(text, tags, language));
  add(findDesignators(text, tags, language));
  add(findNegations(text, tags, language));
  return found;
}

/** Enters them after the common words, so that an acronym can tell whether its lemma is taken. */
function addOwnWords(table: WordTable, own: OwnWords): Map<number, Word> {
  const added = new Set<Word>();
  const words = new Map<number, Word>();
  for (const [token, { form, lemma, cited = lemma, tag }] of own) {
    const rival = table.byLemma.get(lemma);
    const word = table.wordOf(rival && !added.has(rival) ? cited : lemma, tag);
    if (word.frequency++ === 0) added.add(word);
    if (isContent(tag)) word.tagCounts[tag]++;
    if (!table.byForm.has(form)) table.byForm.set(form, [word]);
    words.set(token, word);
  }
  return words;
}

/** Gives tagged sentences their vocabulary: lemmas, and the parts of compounds. */
export function assembleCorpus(tagged: TaggedText, language: Language): Corpus {
  const { text, tags } = tagged;
  const own = findOwnWords(tagged, language);
  const commonTags = tags.slice();
  for (const token of own.keys()) commonTags[token] = TAG.X;
  const table = collectWords({ ...tagged, counts: countReadings(text, commonTags, language) }, language);
  const ownWords = addOwnWords(table, own);
  findParts(table, text, language);
  const words = [...table.byLemma.values()].sort((a, b) => b.frequency - a.frequency);
  const ids = new Map<string, number>();
  words.forEach((word, id) => {
    word.id = id;
    // *it* must not find *IT*.
    if (!isContent(word.tag) || !language.functionWords.has(word.lemma) || table.byForm.has(word.lemma))
      ids.set(word.lemma, id);
  });
  const modifiers = new Map<string, number>();
  table.byForm.forEach(({ 0: word, 1: other }, form) => {
    ids.set(form, word.id);
    if (other && other !== word) modifiers.set(form, other.id);
  });
  const formWords = text.forms.map((form) => table.byForm.get(language.lower(form)) ?? []);
  const wordIds = new Int32Array(tags.length);
  for (let token = 0; token < tags.length; token++) {
    const choices = formWords[text.formIds[token]];
    wordIds[token] = isContent(commonTags[token]) ? choices[isNoun(tags[token]) ? 0 : choices.length - 1].id : NO_WORD;
  }
  for (const [token, { id }] of ownWords) wordIds[token] = id;
  const vocabulary = {
    language: language.code,
    lemmas: words.map(({ lemma }) => lemma),
    frequencies: Uint32Array.from(words, ({ frequency }) => frequency),
    tags: Uint8Array.from(words, ({ tag }) => tag),
    parts: words.map(({ parts }) => parts.map(({ id }) => id)),
    ids,
    modifiers,
    cutCosts: tagged.cutCosts ?? new Map<string, number>(),
  };
  const { givenTags: _, ...tokens } = text;
  return { ...tokens, wordIds, tags, vocabulary };
}
