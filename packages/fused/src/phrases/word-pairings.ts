import type { Both } from "@phrasalign/model";
import { type SparseMatrix, sparseFrom } from "@phrasalign/numeric";
import { type Bigram, BigramMatches, bigramsOf } from "./bigram-matches.js";
import type { LinkedSides } from "./word-links.js";

/** What the two corpora's two-word terms teach when they are matched with each other. */
export interface Pairings {
  /** Half the log odds that a translation keeps its words' order: negative for *control system* → *système de contrôle*. */
  readonly wordOrder: number;
  /** Source word × target word, from 0 to 1: how far the two stand for each other inside terms, as *heart* and *cardiaque* do. */
  readonly support: SparseMatrix;
}

export interface PairedSides extends LinkedSides {
  readonly pairings: Pairings;
}

/** The link of two words that nothing else speaks for, and the score of leaving a bigram unmatched. */
const [UNLINKED, UNMATCHED] = [0.004, 0.01];
/** Later rounds only sharpen what the first have found. */
const ITERATIONS = 4;
/** Less support than the link of two unrelated words is noise. */
const LEAST_SUPPORT = 0.003;

/** What one round of matching has come to. */
interface Estimate {
  /** For each word pair. */
  readonly support: Float32Array;
  /** The weight of the matches in the same order, and of those in the reverse. */
  readonly orders: readonly number[];
}

/** Each match's share of its two bigrams, weighed by their frequency. */
function countMatches(
  { sources, targets, firsts, seconds, reversed, fits }: BigramMatches,
  bigrams: Both<readonly Bigram[]>,
  links: Float32Array,
  orders: Estimate["orders"],
): Float64Array {
  const chances = orders.map((count) => (2 * count) / (orders[0] + orders[1]));
  const [forward, backward] = bigrams.map(({ length }) => new Float32Array(length).fill(UNMATCHED));
  const [ours, theirs] = bigrams.map((side) => Float64Array.from(side, ({ weight }) => weight));
  const counts = new Float64Array(fits.length);
  for (let at = 0; at < counts.length; at++) {
    counts[at] = Math.fround(links[firsts[at]] * links[seconds[at]] * fits[at] * chances[reversed[at]]);
    forward[sources[at]] += counts[at];
    backward[targets[at]] += counts[at];
  }
  for (let at = 0; at < counts.length; at++) {
    const weight = Math.min(ours[sources[at]], theirs[targets[at]]);
    counts[at] = (weight * counts[at]) / Math.sqrt(forward[sources[at]] * backward[targets[at]]);
  }
  return counts;
}

function improve(
  earlier: Estimate,
  matches: BigramMatches,
  bigrams: Both<readonly Bigram[]>,
  words: Both<number>,
): Estimate {
  const { firsts, seconds, reversed, wordPairs } = matches;
  const { sources, targets } = wordPairs;
  const [links, counts, largest, support] = Array.from({ length: 4 }, () => new Float32Array(sources.length));
  for (let pair = 0; pair < links.length; pair++) {
    links[pair] = UNLINKED + Math.min(1, wordPairs.links[pair] + earlier.support[pair]);
  }
  const found = countMatches(matches, bigrams, links, earlier.orders);
  const orders = [1, 1];
  for (let at = 0; at < found.length; at++) {
    const first = firsts[at];
    const second = seconds[at];
    counts[first] += found[at];
    counts[second] += found[at];
    if (found[at] > largest[first]) largest[first] = found[at];
    if (found[at] > largest[second]) largest[second] = found[at];
    orders[reversed[at]] += found[at] * Math.min(links[first], links[second]);
  }
  const [sourceTotals, targetTotals] = words.map((length) => new Float32Array(length));
  for (let pair = 0; pair < counts.length; pair++) {
    sourceTotals[sources[pair]] += counts[pair];
    targetTotals[targets[pair]] += counts[pair];
  }
  for (let pair = 0; pair < counts.length; pair++) {
    // Less its largest count, so that no match can vouch for itself.
    support[pair] =
      (counts[pair] - largest[pair]) / (1 + Math.sqrt(sourceTotals[sources[pair]] * targetTotals[targets[pair]]));
  }
  return { support, orders };
}

/**
 * Matches the two-word terms of both corpora by expectation maximisation, as in decipherment from bigrams (Dou and
 * Knight 2013). A match counts as far as both directions agree on it (Liang, Taskar and Klein 2006).
 */
export function learnPairings(model: LinkedSides): Pairings {
  const bigrams = [bigramsOf(model.source), bigramsOf(model.target)] as const;
  const matches = new BigramMatches(...bigrams, model);
  const { sources, targets } = matches.wordPairs;
  const [rows, columns] = [model.source.vocabulary.lemmas.length, model.target.vocabulary.lemmas.length];
  let estimate: Estimate = { support: new Float32Array(sources.length), orders: [1, 1] };
  for (let iteration = 0; iteration < ITERATIONS; iteration++)
    estimate = improve(estimate, matches, bigrams, [rows, columns]);
  const { support, orders } = estimate;
  const cells: [number, number][][] = Array.from({ length: rows }, () => []);
  for (let pair = 0; pair < support.length; pair++) {
    if (support[pair] > LEAST_SUPPORT) cells[sources[pair]].push([targets[pair], support[pair]]);
  }
  return { wordOrder: Math.log(orders[0] / orders[1]) / 2, support: sparseFrom(cells, columns) };
}
