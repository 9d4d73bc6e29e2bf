import type { Matrix, Shortlist, SparseMatrix } from "@phrasalign/numeric";
import type { Pair } from "../options.js";
import { forward, type Network, toProbabilities } from "../ranker/network.js";
import { inputOf, type Ranker, rowsOf } from "../ranker/ranker.js";
import { type Example, trainNetwork } from "../ranker/train-network.js";
import { sparseFrom } from "./bags.js";
import { addTo, type DictionaryEntry, keyOf, labelsOf, type Seed } from "./dictionary.js";
import { findReasons, type Reasons } from "./reasons.js";
import { mergeSeeds, mutualBest } from "./seeds.js";
import { type DescribedPairs, type Evidence, prepareWordPairs } from "./word-pairs.js";

/** What is known of how the source language's words translate. */
export interface Lexicon {
  /** Source word × target word: the probability of a pair, as if the dictionary did not list its source word. */
  readonly links: SparseMatrix;
  /** A dictionary headword's lemmas → those of its translations that the target corpus has, as word ids. */
  readonly listed: Map<string, number[][]>;
  readonly reasons: Reasons;
}

export interface Induction {
  readonly lexicon: Lexicon;
  /** The pairs that the last round took as known. */
  readonly seed: Seed;
  readonly pairs: DescribedPairs;
}

interface Lesson extends Omit<Example, "features"> {
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

const LINKS_PER_WORD = 30;
/** Self-learning looks at the commonest words only: rarer ones are seldom anything's context. */
const SEED_WORDS = 2500;
/** The least probability at which a mutual best pair joins the seed. */
const TRUSTED = 0.15;
/** The fewest known words on which the ranker is trained further. */
const ENOUGH_LABELS = 300;

/**
 * Each labelled word's stretch of the shortlist, with its right answers. Little can be learned from a word that was
 * seldom seen, and a word with no listed translation in the corpus may well have an unlisted one.
 */
export function lessonsOf({ rowStarts, columnIds }: Shortlist, labels: Seed, frequencies: Uint32Array): Lesson[] {
  return Array.from(labels, ([row, targets]) => {
    const [start, end] = rowStarts.subarray(row, row + 2);
    const right = Array.from(columnIds.subarray(start, end)).flatMap((column, at) =>
      targets.includes(column) ? [at] : [],
    );
    return {
      row,
      start,
      end,
      right,
      weight: Math.min(1, Math.log1p(frequencies[row]) / 3) * (targets.length ? 1 : 0.5),
    };
  });
}

function adapt({ network }: Ranker, input: Matrix, lessons: readonly Lesson[], seed: number): Network {
  const examples = lessons.map((lesson) => ({ ...lesson, features: rowsOf(input, lesson.start, lesson.end) }));
  return trainNetwork(network, examples, { steps: 150, rate: 0.003, pull: 30, seed });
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

/**
 * The word level of the `fused` method: several weak signals under one ranker (Irvine and Callison-Burch 2017), and
 * self-learning (Artetxe, Labaka and Agirre 2017). A dictionary that is large enough adapts the ranker to the corpora.
 */
export function induceLexicon(
  [source, target]: readonly [Evidence, Evidence],
  dictionary: readonly Pair[],
  options: { ranker: Ranker; seed: number; report?: (done: number) => void },
): Induction {
  const { ranker } = options;
  const { entries, known, firstSeed, describe } = prepareWordPairs(source, target, dictionary);
  const columns = target.vectors.rows;
  const rounds = known.size < ENOUGH_LABELS && !source.prior ? 3 : 2;
  for (let round = 1, seed = firstSeed; ; round++) {
    const rows = Math.min(source.vectors.rows, round < rounds ? SEED_WORDS : Infinity);
    const pairs = describe(seed, rows);
    const { rowStarts, columnIds } = pairs.shortlist;
    const input = inputOf(ranker, pairs.features, columnIds.length);
    const network =
      round === rounds && known.size >= ENOUGH_LABELS
        ? adapt(
            ranker,
            input,
            lessonsOf(pairs.shortlist, labelsOf(entries, rows, columns), source.vocabulary.frequencies),
            options.seed,
          )
        : ranker.network;
    const { scores: values } = forward(network, input);
    for (let row = 0; row < rows; row++) toProbabilities(values.subarray(rowStarts[row], rowStarts[row + 1]));
    const links = { rows, columns, rowStarts, columnIds, values };
    options.report?.(round / rounds);
    if (round === rounds) {
      const reasons = findReasons(links, { ...ranker, network }, input);
      return { lexicon: { links: strongest(links), listed: listedTranslations(entries), reasons }, seed, pairs };
    }
    seed = mergeSeeds(known, mutualBest(links, TRUSTED), new Map([...firstSeed].filter(([row]) => row >= rows)));
  }
}
