import type { PhraseWord } from "@phrasalign/corpus-prep";
import type { Model } from "../model.js";

/** How many times likelier a pair is to be right once the dictionary lists it. */
const LISTED_ODDS = 10;
/** What the corpora are taken to give a pair that they did not propose. */
const UNPROPOSED = 0.05;
/** The chance that a word which the source corpus lacks is spelled the same in the target language. */
const BORROWED = 0.5;

/** A source word's translations: target word → probability, from the corpora and the dictionary together. */
export function linksOf({ lemma, id }: PhraseWord, { lexicon, target }: Model): Map<number, number> {
  const { rows, rowStarts, columnIds, values } = lexicon.links;
  const links = new Map<number, number>();
  if (id >= 0 && id < rows) {
    for (let at = rowStarts[id]; at < rowStarts[id + 1]; at++) links.set(columnIds[at], values[at]);
  } else {
    const same = target.vocabulary.ids.get(lemma);
    if (same !== undefined) links.set(same, BORROWED);
  }
  let total = 1;
  for (const word of new Set(lexicon.listed.get(lemma)?.flatMap((words) => (words.length === 1 ? words : [])))) {
    const before = links.get(word) ?? 0;
    const after = (before + UNPROPOSED) * LISTED_ODDS;
    links.set(word, after);
    total += after - before;
  }
  for (const [word, weight] of links) links.set(word, weight / total);
  return links;
}
