import { cslsNeighbours } from "@phrasalign/bwe";
import { type FusedParts, fusedScorer } from "@phrasalign/fused";
import { type Both, type Sides, sumWords, termOf } from "@phrasalign/model";
import { selectRows, topK } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import type { Inputs } from "@phrasalign/trainer";

const NO_PARTNER = -1;

/** For each side, each candidate's translation among the other side's, or `NO_PARTNER`. */
export type Synthetic = Both<Int32Array>;

/** BWE(x) of Liu (2020), section 6.6.2: a single word's nearest by CSLS, where each is the other's nearest. */
function translateWords({ source, target }: { source: Inputs; target: Inputs }): Synthetic {
  const sides = [source, target].map(({ vectors, phrases }) => {
    const singles = [...phrases.keys()].filter((at) => phrases[at].length === 1);
    const rows = singles.map((at) => phrases[at][0]);
    return {
      singles,
      vectors: selectRows(vectors, rows),
      translations: new Int32Array(phrases.length).fill(NO_PARTNER),
    };
  });
  const [ours, theirs] = sides;
  const [forth, back] = sides.map(({ vectors }, side) => cslsNeighbours(vectors, sides[1 - side].vectors, 1).ids);
  for (const [row, partner] of forth.entries()) {
    if (back[partner] !== row) continue;
    ours.translations[ours.singles[row]] = theirs.singles[partner];
    theirs.translations[theirs.singles[partner]] = ours.singles[row];
  }
  return [ours.translations, theirs.translations];
}

/** The best candidates that get a synthetic translation or paraphrase of more than one word. */
const ASKED = 12_000;
/** A phrase's nearest may be itself, or its words in another order. */
const NEAREST = 4;

/**
 * Extract-edit within one language: each phrase's nearest among those of its length with other words, by the mean,
 * where each is the other's nearest. The rest get `NO_PARTNER`.
 */
function findParaphrases({ inputs: { vectors, phrases } }: { inputs: Inputs }): Int32Array {
  const nearest = new Int32Array(phrases.length).fill(NO_PARTNER);
  const asked = [...phrases.keys()].slice(0, ASKED).filter((at) => phrases[at].length > 0);
  for (const length of new Set(asked.map((at) => phrases[at].length))) {
    const group = asked.filter((at) => phrases[at].length === length);
    const sums = sumWords(
      group.map((at) => ({ words: phrases[at] })),
      vectors,
    );
    const { ids, k } = topK(sums, sums, NEAREST);
    for (const [row, at] of group.entries()) {
      const near = Array.from(ids.subarray(row * k, (row + 1) * k), (other) => group[other]);
      nearest[at] = near.find((other) => phrases[other].some((word) => !phrases[at].includes(word))) ?? NO_PARTNER;
    }
  }
  return nearest.map((other, at) => (nearest[other] === at ? other : NO_PARTNER));
}

/** A source candidate, a target candidate, and the probability that they translate each other. */
export type Extracted = readonly [source: number, target: number, probability: number];

const LEAST_PROBABILITY = 0.3;

/** The confident pairs of `fused`, least sure first: real phrases as translations, as in extract-edit (Wu et al. 2019). */
function extractPairs(
  { sides, parts }: { sides: Sides; parts: FusedParts },
  onProgress?: (done: number) => void,
): Extracted[] {
  const scorer = fusedScorer(sides, parts);
  const asked = sides.source.candidates.slice(0, ASKED);
  return asked
    .flatMap(({ text }, source): Extracted[] => {
      if (source % 100 === 0) onProgress?.(source / asked.length);
      const [[best]] = scorer.propose([{ term: termOf(text, sides.source), size: 1 }], {});
      return best?.candidate !== undefined && best.score >= LEAST_PROBABILITY
        ? [[source, best.candidate, best.score]]
        : [];
    })
    .sort((a, b) => a[2] - b[2]);
}

/** The pairs take the place of what the words gave. One with a phrase that has no vectors is passed over. */
export function withExtracted(words: Synthetic, pairs: readonly Extracted[], inputs: Both<Inputs>): Synthetic {
  const [ours, theirs] = words.map((translations) => translations.slice());
  for (const [source, target] of pairs) {
    if (inputs[0].phrases[source].length === 0 || inputs[1].phrases[target].length === 0) continue;
    [ours[source], theirs[target]] = [target, source];
  }
  return [ours, theirs];
}

export const SYNTHETIC = defineStage(import.meta.url, "synthetic", translateWords);
export const EXTRACTED = defineStage(import.meta.url, "extracted", extractPairs);
export const PARAPHRASES = defineStage(import.meta.url, "paraphrases", findParaphrases);
