import type { Both } from "@phrasalign/model";
import { type Shortlist, type SparseMatrix, sparseFrom } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import { forward, type Network, toProbabilities } from "../ranker/network.js";
import { type Features, inputBetween, type Ranker } from "../ranker/ranker.js";
import { type Example, trainNetwork } from "../ranker/train-network.js";
import { mergeSeeds, mutualBest } from "../signals/seeds.js";
import type { Evidence, Seed } from "../signals/signal.js";
import type { Comparison } from "./compare-vocabularies.js";
import { limitEchoes } from "./limit-echoes.js";
import { findReasons, type Reasons } from "./reasons.js";
import { uncrossTwins } from "./uncross-twins.js";
import { type DescribedPairs, prepareWordPairs } from "./word-pairs.js";

/** What is known of how the source language's words translate. */
export interface Lexicon {
  /** Source word × target word: the probability of a pair, as if the dictionary did not list its source word. */
  readonly links: SparseMatrix;
  readonly reasons: Reasons;
}

interface Induction {
  readonly lexicon: Lexicon;
  readonly pairs: DescribedPairs;
}

interface LabelledWord extends Omit<Example, "features"> {
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

/** Weaker links never decide a phrase's rank, and would only slow its search. */
const [LINKS_PER_WORD, LEAST_LINK] = [30, 1e-4];
/** A pass or two over a dictionary's words, held near the shipped weights: a general dictionary is not the subject's. */
const ADAPTATION = { steps: 150, rate: 0.003, pull: 30 };
/** A large vocabulary has millions of pairs, whose input to the ranker is never held whole. */
const PAIRS_AT_ONCE = 8192;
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
function labelledWords({ rowStarts, columnIds }: Shortlist, labels: Seed, frequencies: Uint32Array): LabelledWord[] {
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

/** Each pair's probability. Labelled words, if there are any, first adapt the ranker to these corpora. */
function judge(
  { rowStarts, columnIds }: Shortlist,
  features: Features,
  ranker: Ranker,
  { labelled, seed }: { labelled: readonly LabelledWord[]; seed: number } = { labelled: [], seed: 0 },
): { values: Float32Array; network: Network } {
  const examples = labelled.map((word) => ({
    ...word,
    features: inputBetween(ranker, features, word.start, word.end),
  }));
  const network = examples.length ? trainNetwork(ranker.network, examples, { ...ADAPTATION, seed }) : ranker.network;
  const values = new Float32Array(columnIds.length);
  for (let start = 0; start < values.length; start += PAIRS_AT_ONCE) {
    const input = inputBetween(ranker, features, start, Math.min(values.length, start + PAIRS_AT_ONCE));
    values.set(forward(network, input).scores, start);
  }
  for (let row = 1; row < rowStarts.length; row++) toProbabilities(values.subarray(rowStarts[row - 1], rowStarts[row]));
  return { values, network };
}

function strongest({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): SparseMatrix {
  const kept = Array.from({ length: rows }, (_, row) => {
    const cells: [number, number][] = [];
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++)
      if (values[at] > LEAST_LINK) cells.push([columnIds[at], values[at]]);
    return cells.sort((a, b) => b[1] - a[1]).slice(0, LINKS_PER_WORD);
  });
  return sparseFrom(kept, columns);
}

/**
 * Every source word's likely pairs, after self-learning (Artetxe, Labaka and Agirre 2017). Without a ranker there is no
 * self-learning, which is how the first one is trained.
 */
export function describeWords(
  [source, target]: Both<Evidence>,
  comparison: Comparison,
  { ranker, report }: { ranker?: Ranker; report?: (done: number) => void },
): DescribedPairs {
  const { known } = comparison;
  const { firstSeed, describe } = prepareWordPairs([source, target], comparison);
  const columns = target.vectors.rows;
  const rounds = known.size < ENOUGH_LABELS && !source.prior ? 3 : 2;
  let seed = firstSeed;
  for (let round = 1; ranker && round < rounds; round++) {
    const rows = Math.min(source.vectors.rows, SEED_WORDS);
    const { shortlist, features } = describe(seed, rows);
    const { values } = judge(shortlist, features, ranker);
    const trusted = mutualBest({ rows, columns, ...shortlist, values }, TRUSTED);
    seed = mergeSeeds(known, trusted, new Map([...firstSeed].filter(([row]) => row >= rows)));
    report?.(round / rounds);
  }
  return describe(seed, source.vectors.rows);
}

/**
 * The word level of the `fused` method: several weak signals under one ranker (Irvine and Callison-Burch 2017). A
 * dictionary that is large enough adapts the ranker to the corpora.
 */
function induceLexicon(
  [source, target]: Both<Evidence>,
  comparison: Comparison,
  options: { ranker: Ranker; seed: number; report?: (done: number) => void },
): Induction {
  const [{ ranker }, { known }] = [options, comparison];
  const [rows, columns] = [source.vectors.rows, target.vectors.rows];
  const pairs = describeWords([source, target], comparison, options);
  const { shortlist, features } = pairs;
  const labels = known.size < ENOUGH_LABELS ? new Map() : comparison.labels;
  const teaching = { labelled: labelledWords(shortlist, labels, source.vocabulary.frequencies), seed: options.seed };
  const { values, network } = judge(shortlist, features, ranker, teaching);
  const links = { rows, columns, ...shortlist, values };
  uncrossTwins(links, features);
  limitEchoes(links, features);
  const reasons = findReasons(links, { ...ranker, network }, features);
  return { lexicon: { links: strongest(links), reasons }, pairs };
}

export const LEXICON = defineStage(
  import.meta.url,
  "lexicon",
  (input: { source: Evidence; target: Evidence; comparison: Comparison; ranker: Ranker; seed: number }, report) => {
    const { lexicon, pairs } = induceLexicon([input.source, input.target], input.comparison, { ...input, report });
    return { lexicon, vectors: pairs.mapped };
  },
);
