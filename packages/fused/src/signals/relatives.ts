import type { Vocabulary } from "@phrasalign/corpus";
import type { DictionaryEntry } from "@phrasalign/model";
import { type Neighbours, type SparseMatrix, sparseTopK } from "@phrasalign/numeric";
import { type AddToBag, BagSpace, distinct } from "./bags.js";
import { similarityNames } from "./pair-features.js";
import type { WordSignal } from "./signal.js";
import { type Similarity, SPARSE } from "./similarity.js";
import { levelSpelling, sharedPrefix } from "./spelling/letters.js";

/** The least that two words of one family share at their start. */
const ROOT = 4;
/** Half as many as a search of vectors proposes: a family has few members. */
const PROPOSED = 6;
const rootOf = (lemma: string): string => lemma.slice(0, /^\p{Ideographic}/u.test(lemma) ? 1 : ROOT);

/**
 * What the words of one family tend to share: their beginnings, their parts and, in a script without letters, their
 * characters.
 */
function tracesOf(lemma: string, parts: readonly string[]): string[] {
  const word = levelSpelling(lemma);
  const traces = [
    `${word}$`,
    ...parts.map((part) => `${levelSpelling(part)}$`),
    ...(word.match(/\p{Ideographic}/gu) ?? []),
  ];
  for (let length = Math.min(ROOT, word.length); length <= word.length; length++) traces.push(word.slice(0, length));
  return traces;
}

/** The traces that one kind of entry expects of each source word's translation, and those of each target word. */
interface Relatives {
  readonly name: string;
  readonly sources: SparseMatrix;
  readonly targets: SparseMatrix;
  readonly forward: Neighbours;
}

function similarityOf({ name, sources, targets, forward }: Relatives): Similarity {
  return { name, forward, score: (shortlist) => SPARSE.products(sources, targets, shortlist) };
}

/** From 0 to 1, for words that differ only in an ending: of up to 2 letters in the shorter, and 6 in the longer. */
function kinship(a: string, b: string): number {
  const shared = sharedPrefix(a, b);
  const related = a !== b && shared >= Math.min(a.length, b.length) - 2 && shared >= Math.max(a.length, b.length) - 6;
  return related ? (shared / Math.max(a.length, b.length)) ** 2 * 0.5 ** (Math.min(a.length, b.length) - shared) : 0;
}

/**
 * What the dictionary says of a word without listing it. `family`: *cool* → *refroidir* speaks for *cooling* →
 * *refroidissement*. `phrases`: *stainless steel* → *acier inoxydable* speaks for *steel* → *acier*. A word's own
 * entries are never used, so listed words show the ranker what unlisted ones look like.
 */
function findRelatives(
  entries: readonly DictionaryEntry[],
  source: readonly string[],
  target: readonly string[],
  vocabulary: Vocabulary,
): Relatives[] {
  const byRoot = new Map<string, DictionaryEntry[]>(source.map((lemma) => [rootOf(lemma), []]));
  const byWord = source.map((): DictionaryEntry[] => []);
  for (const entry of entries) {
    if (entry.source.length === 1) byRoot.get(rootOf(entry.source[0].lemma))?.push(entry);
    else for (const id of distinct(entry.source.map((word) => word.id))) byWord[id]?.push(entry);
  }
  const space = new BagSpace(
    target.map((lemma, id) =>
      tracesOf(
        lemma,
        vocabulary.parts[id].map((part) => vocabulary.lemmas[part]),
      ),
    ),
  );
  const columnsByLemma = new Map<string, number[]>();
  const addEntry = (entry: DictionaryEntry, weight: number, add: AddToBag): void => {
    if (weight === 0) return;
    for (const { lemma, parts } of entry.target) {
      let columns = columnsByLemma.get(lemma);
      if (!columns) {
        columns = space.columnsOf(
          tracesOf(
            lemma,
            parts.map((part) => part.lemma),
          ),
        );
        columnsByLemma.set(lemma, columns);
      }
      add(columns, weight / entry.target.length);
    }
  };
  const families = space.vectors(source, (lemma, add) => {
    for (const entry of byRoot.get(rootOf(lemma)) ?? []) addEntry(entry, kinship(lemma, entry.source[0].lemma), add);
  });
  const phrases = space.vectors(source, (_, add, id) => {
    for (const entry of byWord[id]) addEntry(entry, 1, add);
  });
  const { targets } = space;
  return Object.entries({ "dictionary: family": families, "dictionary: phrases": phrases }).map(([name, sources]) => ({
    name,
    sources,
    targets,
    forward: sparseTopK(sources, targets, PROPOSED),
  }));
}

export const relatives: WordSignal<Relatives[]> = {
  features: [...similarityNames("dictionary: family"), ...similarityNames("dictionary: phrases")],
  prepare: ({ entries, lemmas, vocabularies }) =>
    entries.length ? findRelatives(entries, ...lemmas, vocabularies[1]) : [],
  open: (_, found) => (found.length ? { similarities: () => found.map(similarityOf) } : undefined),
};
