import { standardise } from "@phrasalign/bwe";
import type { Vocabulary } from "@phrasalign/corpus-prep";
import type { Matrix, SparseMatrix } from "@phrasalign/numeric";
import type { Pair } from "../options.js";
import { sparseFrom } from "./bags.js";
import { addTo, type DictionaryEntry, keyOf, lookUpDictionary, type Seed, seedOf } from "./dictionary.js";
import { logShareOf, signalFeatures, type Words, wordFeatures } from "./pair-features.js";
import { rankPairs } from "./rank-pairs.js";
import { dictionarySignals } from "./relatives.js";
import { contextSignal, vectorSignal } from "./seeded-signals.js";
import { mapPairs, type Signal, shortlistOf } from "./signal.js";
import { skeleton, spellingSignal } from "./spelling.js";

interface Contexts {
  readonly near: SparseMatrix;
  readonly wide: SparseMatrix;
  readonly profiles: Matrix;
}

export interface LexiconInput {
  readonly sourceTerms: { readonly vocabulary: Vocabulary };
  readonly targetTerms: { readonly vocabulary: Vocabulary };
  readonly sourceContexts: Contexts;
  readonly targetContexts: Contexts;
  readonly sourceVectors: Matrix;
  readonly targetVectors: Matrix;
  readonly dictionary: readonly Pair[];
  readonly seed: number;
}

/** What is known of how the source language's words translate. */
export interface Lexicon {
  /** Source word × target word: the probability that the corpora and spelling give, whatever the dictionary says. */
  readonly links: SparseMatrix;
  /** A dictionary headword's lemmas → those of its translations that the target corpus has, as word ids. */
  readonly listed: Map<string, number[][]>;
  /** How many source words the dictionary translates into a word of the target corpus. */
  readonly seedSize: number;
}

/** With fewer known words than this, those spelled alike are taken as known too. */
const ENOUGH_LABELS = 100;
const LINKS_PER_WORD = 30;

function wordsOf({ lemmas, frequencies }: Vocabulary, vectors: Matrix, { profiles }: Contexts): Words {
  const aligned = lemmas.slice(0, vectors.rows);
  return { lemmas: aligned, skeletons: aligned.map(skeleton), frequencies, vectors: standardise(vectors), profiles };
}

/** The pairs that reach `least` and that neither word has a better rival for. */
function mutualBest({ rows, columns, rowStarts, columnIds, values }: SparseMatrix, least: number): Seed {
  const columnBest = new Float32Array(columns);
  for (let at = 0; at < values.length; at++)
    columnBest[columnIds[at]] = Math.max(columnBest[columnIds[at]], values[at]);
  const pairs: Seed = new Map();
  for (let row = 0; row < rows; row++) {
    let best = rowStarts[row];
    for (let at = best; at < rowStarts[row + 1]; at++) if (values[at] > values[best]) best = at;
    const found = best < rowStarts[row + 1] && values[best] >= least && values[best] === columnBest[columnIds[best]];
    if (found) pairs.set(row, [columnIds[best]]);
  }
  return pairs;
}

function cognates(spelling: Signal, source: Words, target: Words): Seed {
  const [rows, columns] = [source.lemmas.length, target.lemmas.length];
  const shortlist = shortlistOf([spelling], rows);
  const likeness = spelling.score(shortlist);
  const values = mapPairs(shortlist, (row, column, at) => {
    // Short words are alike by chance, and a word that is far rarer on one side is a false friend or a quotation.
    const gap = Math.abs(logShareOf(source, row) - logShareOf(target, column));
    return source.skeletons[row].length > 3 && gap < 2 ? likeness[at] - 0.02 * gap : 0;
  });
  return mutualBest({ rows, columns, ...shortlist, values }, 0.79);
}

function merged(...seeds: Seed[]): Seed {
  const all: Seed = new Map();
  for (const seed of seeds) for (const [row, columns] of seed) for (const column of columns) addTo(all, row, column);
  return all;
}

function strongest({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): SparseMatrix {
  const kept = Array.from({ length: rows }, (_, row) => {
    const cells: [number, number][] = [];
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++)
      if (values[at] > 1e-4) cells.push([columnIds[at], values[at]]);
    return cells.sort((a, b) => b[1] - a[1]).slice(0, LINKS_PER_WORD);
  });
  return sparseFrom(kept, columns);
}

function listedTranslations(entries: readonly DictionaryEntry[]): Lexicon["listed"] {
  const listed: Lexicon["listed"] = new Map();
  for (const { source, target } of entries) {
    if (target.every(({ id }) => id >= 0))
      addTo(
        listed,
        keyOf(source),
        target.map(({ id }) => id),
      );
  }
  return listed;
}

/** The word level of the `fused` method: signals, a ranker trained on the seed, and self-learning. */
export function induceLexicon(input: LexiconInput, report: (done: number) => void = () => {}): Lexicon {
  const { sourceContexts, targetContexts } = input;
  const source = wordsOf(input.sourceTerms.vocabulary, input.sourceVectors, sourceContexts);
  const target = wordsOf(input.targetTerms.vocabulary, input.targetVectors, targetContexts);
  const [rows, columns] = [source.lemmas.length, target.lemmas.length];
  const entries = lookUpDictionary(input.dictionary, input.sourceTerms.vocabulary, input.targetTerms.vocabulary);
  const known = seedOf(entries, rows, columns);
  const spelling = spellingSignal(source.skeletons, target.skeletons);
  const fixed = [spelling, ...(entries.length ? dictionarySignals(entries, source.lemmas, target.lemmas) : [])];

  const alike = cognates(spelling, source, target);
  const bySpelling = known.size < ENOUGH_LABELS;
  const labels = bySpelling ? merged(known, alike) : known;
  // Little can be learned from a word that was seldom seen.
  const weights = new Float32Array(rows).map((_, row) => Math.min(1, Math.log(1 + source.frequencies[row]) / 3));
  const rounds = bySpelling ? 3 : 2;
  let seed = merged(known, alike);
  for (let round = 1; ; round++) {
    const signals = [
      ...fixed,
      vectorSignal(source.vectors, target.vectors, seed),
      contextSignal("near contexts", sourceContexts.near, targetContexts.near, seed),
      contextSignal("wide contexts", sourceContexts.wide, targetContexts.wide, seed),
    ];
    const shortlist = shortlistOf(signals, rows);
    const features = [
      ...signals.flatMap((signal) => signalFeatures(signal, shortlist, columns)),
      ...wordFeatures(source, target, known, shortlist),
    ];
    const links = rankPairs(shortlist, columns, features, { labels, weights, bySpelling, seed: input.seed });
    report(round / rounds);
    if (round === rounds) return { links: strongest(links), listed: listedTranslations(entries), seedSize: known.size };
    seed = merged(known, mutualBest(links, 0.15));
  }
}
