import { lookUpWords, type PhraseWord, type Vocabulary } from "@phrasalign/corpus-prep/prepared";
import type { Pair } from "../options.js";

/** A dictionary entry, as the content words of its two sides. Neither is empty. */
export interface DictionaryEntry {
  readonly source: PhraseWord[];
  readonly target: PhraseWord[];
}

/** Known translations of single words: a source word's id → its target words' ids. */
export type Seed = Map<number, number[]>;

export function lookUpDictionary(pairs: readonly Pair[], source: Vocabulary, target: Vocabulary): DictionaryEntry[] {
  const entries: DictionaryEntry[] = [];
  let words: PhraseWord[] = [];
  for (const [at, pair] of pairs.entries()) {
    // A headword's translations mostly stand together.
    if (pair.source !== pairs[at - 1]?.source) words = lookUpWords(pair.source, source);
    const translation = lookUpWords(pair.target, target);
    if (words.length > 0 && translation.length > 0) entries.push({ source: words, target: translation });
  }
  return entries;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [item]);
  else if (!list.includes(item)) list.push(item);
}

/** The word-for-word entries among the `rows` commonest source words and the `columns` commonest target words. */
export function seedOf(entries: readonly DictionaryEntry[], rows: number, columns: number): Seed {
  const seed: Seed = new Map();
  for (const { source, target } of entries) {
    const [[{ id: row }], [{ id: column }]] = [source, target];
    const single = source.length === 1 && target.length === 1;
    if (single && row >= 0 && row < rows && column >= 0 && column < columns) addTo(seed, row, column);
  }
  return seed;
}

/** The seed, and with no translation each word whose listed ones are all missing from those target words. */
export function labelsOf(entries: readonly DictionaryEntry[], rows: number, columns: number): Seed {
  const listed = entries.filter(({ source }) => source.length === 1 && source[0].id >= 0 && source[0].id < rows);
  return new Map([
    ...listed.map(({ source }): [number, number[]] => [source[0].id, []]),
    ...seedOf(entries, rows, columns),
  ]);
}

/** The same for all phrases with the same content words. */
export function keyOf(words: readonly PhraseWord[]): string {
  return words.map(({ lemma }) => lemma).join(" ");
}

/** A headword's lemmas → those of its translations that the target corpus has, as word ids. */
export type Listed = Map<string, number[][]>;

export function listedTranslations(entries: readonly DictionaryEntry[]): Listed {
  const listed: Listed = new Map();
  for (const { source, target } of entries) {
    if (target.some(({ id }) => id < 0)) continue;
    const [key, ids] = [keyOf(source), target.map(({ id }) => id)];
    if (!listed.get(key)?.some((other) => String(other) === String(ids))) addTo(listed, key, ids);
  }
  return listed;
}
