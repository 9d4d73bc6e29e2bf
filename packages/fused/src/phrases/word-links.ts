import type { PhraseWord } from "@phrasalign/corpus";
import { type Dictionary, listedWords, type Sides } from "@phrasalign/model";
import type { SparseMatrix } from "@phrasalign/numeric";
import { cellsOf } from "../tables/cells.js";
import type { Lexicon } from "../words/induce-lexicon.js";

/** Two sides whose words are aligned. */
export interface LinkedSides extends Sides {
  readonly lexicon: Lexicon;
  readonly dictionary: Dictionary;
}

/** How many times likelier a pair is to be right once the dictionary lists it. */
const LISTED_ODDS = 10;
/** What the corpora are taken to give a listed pair at least. */
const UNPROPOSED = 0.05;
/** The chance that a word too rare to be aligned is spelled the same in the target language. */
const BORROWED = 0.5;

/** A source word's translations: target word → probability, from the corpora and the dictionary together. */
export function linksOf(
  { lemma, id }: Pick<PhraseWord, "lemma" | "id">,
  { lexicon, dictionary, target }: LinkedSides,
): Map<number, number> {
  const links = cellsOf(lexicon.links, id);
  const same = links.size === 0 ? target.vocabulary.ids.get(lemma) : undefined;
  if (same !== undefined) links.set(same, BORROWED);
  let total = 1;
  for (const word of listedWords(dictionary, lemma).flatMap((words) => (words.length === 1 ? words : []))) {
    const before = links.get(word) ?? 0;
    const after = (before + UNPROPOSED) * LISTED_ODDS;
    links.set(word, after);
    total += after - before;
  }
  for (const [word, weight] of links) links.set(word, weight / total);
  return links;
}

/** A word's links, each raised by how far the two words stand for each other inside terms. */
export function linksInTerms(
  word: PhraseWord,
  model: LinkedSides & { readonly pairings: { readonly support: SparseMatrix } },
): Map<number, number> {
  const links = linksOf(word, model);
  for (const [target, support] of cellsOf(model.pairings.support, word.id)) {
    links.set(target, 1 - (1 - (links.get(target) ?? 0)) * (1 - support));
  }
  return links;
}
