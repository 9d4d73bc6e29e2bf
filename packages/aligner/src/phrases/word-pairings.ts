import type { SparseMatrix } from "@phrasalign/numeric";
import { sparseFrom } from "../lexicon/bags.js";
import type { Model, Side } from "../model.js";
import { splitWords } from "./candidate-index.js";
import { linksOf } from "./word-links.js";

/** What the two corpora's two-word terms teach when they are matched with each other. */
export interface Pairings {
  /** Half the log odds that a translation keeps its words' order: negative for *control system* → *système de contrôle*. */
  readonly wordOrder: number;
  /** Source word × target word, from 0 to 1: how far the two stand for each other inside terms, as *heart* and *cardiaque* do. */
  readonly support: SparseMatrix;
}

interface Bigram {
  readonly words: readonly number[];
  /** The logarithm of its share of the corpus. */
  readonly share: number;
  readonly weight: number;
}

const MOST_BIGRAMS = 6000;
/** The least link through which two bigrams are compared. */
const ANCHOR = 0.08;
/** The link of two words that nothing else speaks for, and the score of leaving a bigram unmatched. */
const [UNLINKED, UNMATCHED] = [0.004, 0.01];
const ITERATIONS = 4;

function bigramsOf({ candidates, vocabulary, tokens }: Side): Bigram[] {
  return candidates
    .map(({ words, frequency }) => ({
      words: words.length === 1 ? (splitWords(words, (word) => vocabulary.parts[word]) ?? words) : words,
      share: Math.log(frequency / tokens),
      weight: Math.log1p(frequency) / 2,
    }))
    .filter(({ words }) => words.length === 2 && words[0] !== words[1])
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_BIGRAMS);
}

/** Every way to lay a source bigram on a target bigram that one good link allows. Word pairs are numbered. */
class Overlays {
  readonly sources: number[] = [];
  readonly targets: number[] = [];
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];
  readonly reversed: number[] = [];
  readonly fits: number[] = [];
  readonly wordPairs: { source: number; target: number; link: number }[] = [];

  constructor(
    sources: readonly Bigram[],
    targets: readonly Bigram[],
    model: Pick<Model, "source" | "target" | "lexicon">,
  ) {
    const holding: number[][] = model.target.vocabulary.lemmas.map(() => []);
    for (const [at, { words }] of targets.entries()) for (const word of words) holding[word].push(at);
    const rows = new Map<number, { links: Map<number, number>; numbers: Map<number, number> }>();
    const rowOf = (id: number) => {
      const row = rows.get(id) ?? {
        links: linksOf({ id, lemma: model.source.vocabulary.lemmas[id] }, model),
        numbers: new Map(),
      };
      rows.set(id, row);
      return row;
    };
    const numberOf = (source: number, target: number): number => {
      const { links, numbers } = rowOf(source);
      const number = numbers.get(target) ?? this.wordPairs.push({ source, target, link: links.get(target) ?? 0 }) - 1;
      numbers.set(target, number);
      return number;
    };
    for (const [source, { words, share }] of sources.entries()) {
      for (const side of [0, 1]) {
        for (const [anchor, link] of rowOf(words[side]).links) {
          if (link < ANCHOR) continue;
          const first = numberOf(words[side], anchor);
          for (const target of holding[anchor]) {
            const gap = Math.abs(share - targets[target].share);
            const place = targets[target].words.indexOf(anchor);
            const other = targets[target].words[1 - place];
            const otherLink = rowOf(words[1 - side]).links.get(other) ?? 0;
            // Two good links would find the same overlay twice; with one, only like frequencies speak for it.
            if (otherLink >= ANCHOR ? side === 1 : gap > 2.5 && otherLink === 0) continue;
            this.sources.push(source);
            this.targets.push(target);
            this.firsts.push(first);
            this.seconds.push(numberOf(words[1 - side], other));
            this.reversed.push(Number(place !== side));
            this.fits.push(Math.exp(-0.6 * gap));
          }
        }
      }
    }
  }
}

/**
 * Matches the two-word terms of both corpora by expectation maximisation, as in decipherment from bigrams (Dou and
 * Knight 2013). A match counts as far as both directions agree on it (Liang, Taskar and Klein 2006).
 */
export function learnPairings(model: Pick<Model, "source" | "target" | "lexicon">): Pairings {
  const [sourceBigrams, targetBigrams] = [bigramsOf(model.source), bigramsOf(model.target)];
  const { sources, targets, firsts, seconds, reversed, fits, wordPairs } = new Overlays(
    sourceBigrams,
    targetBigrams,
    model,
  );
  const [rows, columns] = [model.source.vocabulary.lemmas.length, model.target.vocabulary.lemmas.length];
  const scores = new Float32Array(fits.length);
  let support = new Float32Array(wordPairs.length);
  let orders = [1, 1];
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const links = support.map((value, pair) => UNLINKED + Math.min(1, wordPairs[pair].link + value));
    const chances = orders.map((count) => (2 * count) / (orders[0] + orders[1]));
    const [forward, backward] = [sourceBigrams, targetBigrams].map(({ length }) =>
      new Float32Array(length).fill(UNMATCHED),
    );
    for (let at = 0; at < scores.length; at++) {
      scores[at] = links[firsts[at]] * links[seconds[at]] * fits[at] * chances[reversed[at]];
      forward[sources[at]] += scores[at];
      backward[targets[at]] += scores[at];
    }
    const [counts, largest] = [new Float32Array(wordPairs.length), new Float32Array(wordPairs.length)];
    const credit = (pair: number, count: number): void => {
      counts[pair] += count;
      largest[pair] = Math.max(largest[pair], count);
    };
    orders = [1, 1];
    for (let at = 0; at < scores.length; at++) {
      const weight = Math.min(sourceBigrams[sources[at]].weight, targetBigrams[targets[at]].weight);
      const count = (weight * scores[at]) / Math.sqrt(forward[sources[at]] * backward[targets[at]]);
      credit(firsts[at], count);
      credit(seconds[at], count);
      orders[reversed[at]] += count * Math.min(links[firsts[at]], links[seconds[at]]);
    }
    const [sourceTotals, targetTotals] = [new Float32Array(rows), new Float32Array(columns)];
    wordPairs.forEach(({ source, target }, pair) => {
      sourceTotals[source] += counts[pair];
      targetTotals[target] += counts[pair];
    });
    // Less its largest count, so that no match can vouch for itself.
    support = counts.map((count, pair) => {
      const { source, target } = wordPairs[pair];
      return (count - largest[pair]) / (1 + Math.sqrt(sourceTotals[source] * targetTotals[target]));
    });
  }
  const cells: [number, number][][] = Array.from({ length: rows }, () => []);
  wordPairs.forEach(({ source, target }, pair) => {
    if (support[pair] > 0.003) cells[source].push([target, support[pair]]);
  });
  return { wordOrder: Math.log(orders[0] / orders[1]) / 2, support: sparseFrom(cells, columns) };
}
