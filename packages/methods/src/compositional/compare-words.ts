import type { Candidate } from "@phrasalign/corpus";
import type { Both, Side } from "@phrasalign/model";
import type { SparseMatrix } from "@phrasalign/numeric";
import type { Scores } from "../best-scores.js";
import { normOfSum, type Point, targetPoints, type WordSpace } from "../vectors/word-space.js";
import type { Component } from "./readings.js";

/** The words' vectors are compared one to one if the lengths must be the same, and else as sums. */
export interface Compared {
  readonly sameLength: boolean;
  /** Unit context vectors, over the target's contexts. Without them, the word vectors are compared. */
  readonly contexts?: Both<SparseMatrix>;
  /** The length of each target candidate's sum; 0 if one of its words has no vector. */
  readonly norms: Float32Array;
  /** What CSLS adds to each target candidate's cosine. */
  readonly penalties?: Float32Array;
}

/** What may stand for one component: each listed translation, or failing those the word's own projected vector. */
type Choices = Point[][];

/** Combinations grow as a product (Liu 2020, equation 6.1). Beyond so many, the rarest translations are left out. */
const MOST_COMBINATIONS = 256;

function choicesOf({ word, listed }: Component, space: WordSpace): Choices {
  const translations = listed
    .toSorted((a, b) => a.length - b.length || Math.max(...a) - Math.max(...b))
    .map(targetPoints)
    .filter((points) => points.every(space.has));
  const own: Point = { side: 0, id: word.id };
  return translations.length > 0 || !space.has(own) ? translations : [[own]];
}

function combinationsOf(components: readonly Choices[]): Point[][] {
  const sizes = components.map(({ length }) => length);
  while (sizes.reduce((a, b) => a * b, 1) > MOST_COMBINATIONS) sizes[sizes.indexOf(Math.max(...sizes))]--;
  return components.reduce<Point[][]>(
    (heads, choices, at) => heads.flatMap((head) => choices.slice(0, sizes[at]).map((tail) => [...head, ...tail])),
    [[]],
  );
}

/** Algorithm 4 of Liu (2020): the best cosine between a combination's sum and the candidate's. */
function raiseBySums(
  best: Float32Array,
  components: readonly Choices[],
  candidates: readonly Candidate[],
  norms: Float32Array,
  space: WordSpace,
): void {
  // The product of two sums is the sum of their words' links, so no phrase vector is ever made.
  const products = new Map<Point, Float32Array>();
  for (const point of components.flat(2)) {
    const links = space.links(point);
    const sums = new Float32Array(norms.length);
    for (let at = 0; at < norms.length; at++) {
      if (norms[at] > 0) for (const word of candidates[at].words) sums[at] += links[word] / norms[at];
    }
    products.set(point, sums);
  }
  for (const combination of combinationsOf(components)) {
    const norm = normOfSum(combination, space);
    const rows = combination.map((point) => products.get(point) as Float32Array);
    for (let at = 0; norm > 0 && at < best.length; at++) {
      let sum = 0;
      for (let row = 0; row < rows.length; row++) sum += rows[row][at];
      if (norms[at] > 0 && sum / norm > best[at]) best[at] = sum / norm;
    }
  }
}

/** A component's best link with each target word. */
function linksOf(choices: Choices, space: WordSpace): Float32Array {
  return choices
    .flat()
    .map(space.links)
    .reduce((best, links) => best.map((link, word) => Math.max(link, links[word])));
}

/** The highest total of links over all permutations of `words`, by dynamic programming over their subsets. */
function bestPermutation(links: readonly Float32Array[], words: readonly number[]): number {
  const totals = new Float64Array(2 ** words.length);
  for (let subset = 1; subset < totals.length; subset++) {
    const places = [...words.keys()].filter((place) => subset & (1 << place));
    const row = links[places.length - 1];
    totals[subset] = Math.max(...places.map((place) => totals[subset ^ (1 << place)] + row[words[place]]));
  }
  return totals[totals.length - 1];
}

/**
 * CMCBP and CMWEP; with no listed translations, the standard approach and the mean of mapped vectors. A word with neither
 * a translation nor a vector is passed over in a sum, and leaves a term unanswered where lengths must be the same.
 */
export function scoreCompared(
  readings: readonly Component[][],
  { sameLength, norms, penalties }: Compared,
  { vocabulary, candidates }: Side,
  space: WordSpace,
): Scores {
  const best = new Float32Array(candidates.length).fill(-Infinity);
  let coverage = 0;
  for (const reading of readings) {
    const known = reading.map((component) => choicesOf(component, space)).filter(({ length }) => length > 0);
    coverage = Math.max(coverage, known.length / reading.length);
    if (!sameLength) raiseBySums(best, known, candidates, norms, space);
    else if (known.length === reading.length) {
      // Algorithm 3, with the arithmetic mean.
      const links = known.map((choices) => linksOf(choices, space));
      for (const [at, { words }] of candidates.entries()) {
        if (norms[at] > 0 && words.length === links.length) best[at] = bestPermutation(links, words) / words.length;
      }
    }
  }
  return {
    coverage,
    // A cosine of 0 is what two words get that share no context.
    values: best.map((cosine, at) => (cosine > 0 ? cosine + (penalties?.[at] ?? 0) : -Infinity)),
    words: (candidate) =>
      readings[0].map((component) => {
        const [source, choices] = [component.word.lemma, choicesOf(component, space)];
        if (choices.length === 0) return { source, target: null, probability: 0 };
        const links = linksOf(choices, space);
        const partner = candidates[candidate].words.reduce((a, b) => (links[b] > links[a] ? b : a));
        return { source, target: vocabulary.lemmas[partner], probability: Math.min(1, Math.max(0, links[partner])) };
      }),
  };
}
