import { termKey } from "@phrasalign/corpus-prep";
import { type Pair, readPairs } from "@phrasalign/glossary";
import { dataPath } from "../data-folder.js";

interface GoldList {
  /** The folder of its corpora, in the public data. */
  readonly subject: string;
  /** The language of the answers. The terms are English. */
  readonly language: string;
  /** Lists of words are ranked among single words. */
  readonly maxWords?: number;
}

export const GOLD_LISTS = {
  "wind-phrases.en-fr": { subject: "wind-energy", language: "fr" },
  "wind-words.en-fr": { subject: "wind-energy", language: "fr", maxWords: 1 },
  "wind-terms.en-fr": { subject: "wind-energy", language: "fr" },
  "wind-terms.en-es": { subject: "wind-energy", language: "es" },
  "wind-terms.en-de": { subject: "wind-energy", language: "de" },
  "office-terms.en-zh": { subject: "office-help", language: "zh" },
} satisfies Record<string, GoldList>;

export type ListName = keyof typeof GOLD_LISTS;

export const LIST_NAMES = Object.keys(GOLD_LISTS) as ListName[];

export const readGold = (name: string): Promise<Pair[]> => readPairs(dataPath("gold", `${name}.tsv`));

export const termsOf = (pairs: readonly Pair[]): string[] => [...new Set(pairs.map(({ source }) => source))];

/** The options of `align` that give it the corpora of a list. */
export function corporaOf(name: ListName) {
  const { subject, language, maxWords }: GoldList = GOLD_LISTS[name];
  const [source, target] = [dataPath(subject, "en"), dataPath(subject, language)];
  return { source, target, sourceLanguage: "en", targetLanguage: language, maxWords };
}

/** The general dictionary, less every entry for a term that is asked, in any form. Entries for a phrase's words stay. */
export async function dictionaryWithout(asked: readonly string[], language: string): Promise<Pair[]> {
  const key = termKey("en");
  const hidden = new Set(asked.map(key));
  const entries = await readPairs(dataPath("dictionaries", `en-${language}.tsv`));
  return entries.filter(({ source }) => !hidden.has(key(source)));
}
