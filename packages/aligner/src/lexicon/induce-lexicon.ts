import type { Shortlist, SparseMatrix } from "@phrasalign/numeric";
import { forward, type Network, toProbabilities } from "../ranker/network.js";
import { type Features, inputBetween, type Ranker, signalOf } from "../ranker/ranker.js";
import { type Example, trainNetwork } from "../ranker/train-network.js";
import type { Listed, Seed } from "./dictionary.js";
import type { Groundwork } from "./groundwork.js";
import { findReasons, type Reasons } from "./reasons.js";
import { mergeSeeds, mutualBest } from "./seeds.js";
import { sparseFrom } from "./sparse-rows.js";
import { type DescribedPairs, type Evidence, prepareWordPairs } from "./word-pairs.js";

/** What is known of how the source language's words translate. */
export interface Lexicon {
  /** Source word × target word: the probability of a pair, as if the dictionary did not list its source word. */
  readonly links: SparseMatrix;
  readonly listed: Listed;
  readonly reasons: Reasons;
}

export interface Induction {
  readonly lexicon: Lexicon;
  readonly pairs: DescribedPairs;
}

interface Lesson extends Omit<Example, "features"> {
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

const LINKS_PER_WORD = 30;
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

/** Each pair's probability. Lessons, if there are any, first adapt the ranker to these corpora. */
function judge(
  { rowStarts, columnIds }: Shortlist,
  features: Features,
  ranker: Ranker,
  { lessons, seed }: { lessons: readonly Lesson[]; seed: number } = { lessons: [], seed: 0 },
): { values: Float32Array; network: Network } {
  const examples = lessons.map((lesson) => ({
    ...lesson,
    features: inputBetween(ranker, features, lesson.start, lesson.end),
  }));
  const training = { steps: 150, rate: 0.003, pull: 30, seed };
  const network = examples.length ? trainNetwork(ranker.network, examples, training) : ranker.network;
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
      if (values[at] > 1e-4) cells.push([columnIds[at], values[at]]);
    return cells.sort((a, b) => b[1] - a[1]).slice(0, LINKS_PER_WORD);
  });
  return sparseFrom(kept, columns);
}

/**
 * The word level of the `fused` method: several weak signals under one ranker (Irvine and Callison-Burch 2017), and
 * self-learning (Artetxe, Labaka and Agirre 2017). A dictionary that is large enough adapts the ranker to the corpora.
 */
export function induceLexicon(
  [source, target]: readonly [Evidence, Evidence],
  groundwork: Groundwork,
  options: { ranker: Ranker; seed: number; report?: (done: number) => void },
): Induction {
  const { ranker } = options;
  const { known, listed } = groundwork;
  const { firstSeed, describe } = prepareWordPairs(source, target, groundwork);
  const columns = target.vectors.rows;
  const rounds = known.size < ENOUGH_LABELS && !source.prior ? 3 : 2;
  let seed = firstSeed;
  for (let round = 1; round < rounds; round++) {
    const rows = Math.min(source.vectors.rows, SEED_WORDS);
    const { shortlist, features } = describe(seed, rows);
    const { values } = judge(shortlist, features, ranker);
    const trusted = mutualBest({ rows, columns, ...shortlist, values }, TRUSTED);
    seed = mergeSeeds(known, trusted, new Map([...firstSeed].filter(([row]) => row >= rows)));
    options.report?.(round / rounds);
  }

  const { rows } = source.vectors;
  const pairs = describe(seed, rows);
  const { shortlist, features } = pairs;
  const labels = known.size < ENOUGH_LABELS ? new Map() : groundwork.labels;
  const teaching = { lessons: lessonsOf(shortlist, labels, source.vocabulary.frequencies), seed: options.seed };
  const { values, network } = judge(shortlist, features, ranker, teaching);
  if (source.prior) {
    // The prior and the labels both give a word's everyday sense, so the ranker trusts the prior more than a subject's
    // own terms deserve. A second verdict is reached without it, and counts as far as it has an answer.
    const others = new Map([...features].filter(([name]) => signalOf(name) !== "prior"));
    const second = judge(shortlist, others, ranker, teaching).values;
    for (let row = 0; row < rows; row++) {
      const [start, end] = [shortlist.rowStarts[row], shortlist.rowStarts[row + 1]];
      const weight = second.subarray(start, end).reduce((sum, probability) => sum + probability, 0);
      for (let at = start; at < end; at++) values[at] = (values[at] + weight * second[at]) / (1 + weight);
    }
  }
  const links = { rows, columns, ...shortlist, values };
  const reasons = findReasons(links, { ...ranker, network }, features);
  return { lexicon: { links: strongest(links), listed, reasons }, pairs };
}
