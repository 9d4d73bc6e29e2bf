import { alignedWordCount, type Both, type Side } from "@phrasalign/model";
import { type Matrix, topK } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import { findRivals, type Rivals } from "../tables/rivals.js";
import { ABSENT, type TermRows, termRows } from "../tables/term-rows.js";
import { type Directions, type Reduction, reduce, unitVectors } from "./reduction.js";

/** One side as the pretrained model reads it. The aligned words come first, by id, and then whole terms. */
export interface EncodedSide extends TermRows {
  readonly words: number;
  readonly directions: Directions;
}

/** All that the pretrained model has said of two sides. Only a source term that is not among these needs it again. */
export interface TermVectors {
  readonly reduction: Reduction;
  readonly sides: Both<EncodedSide>;
  readonly rivals: Rivals;
}

/** How many candidates the model proposes for a term, as *Kraftwerk* for *power plant*. */
export const PROPOSED = 10;

/**
 * The terms that are encoded beside the words: about a second's work for each thousand. A source term serves only as a
 * rival for the targets, so fewer will do. A large corpus gets more, in step with its words.
 */
const ENCODED = [2000, 9000];
const USUAL_WORDS = 8000;

/** The candidates, other than aligned words, that are worth encoding: the commonest, above all outside longer terms. */
export function termsToEncode({ candidates, vocabulary }: Side, side: 0 | 1): number[] {
  const words = alignedWordCount(vocabulary);
  const worth = (at: number): number => {
    const { frequency, standalone, length } = candidates[at];
    return (frequency + standalone) / Math.sqrt(length);
  };
  return [...candidates.keys()]
    .filter((at) => candidates[at].words.length > 1 || candidates[at].words[0] >= words)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, ENCODED[side] * Math.max(1, words / USUAL_WORDS));
}

/** Of the many candidates that mean nearly the same, the common ones are likelier: a cosine of 0.015 for each nat. */
const FREQUENCY_FAVOUR = 0.015;

export const favourOf = ({ candidates }: TermRows, side: Pick<Side, "candidates">): Float32Array =>
  Float32Array.from(candidates, (at) =>
    at === ABSENT ? -1 : FREQUENCY_FAVOUR * Math.log(side.candidates[at].frequency),
  );

export const rivalsOf = (sides: Both<EncodedSide>, target: Pick<Side, "candidates">): Rivals =>
  findRivals(
    topK,
    [unitVectors(sides[0].directions), unitVectors(sides[1].directions)],
    favourOf(sides[1], target),
    PROPOSED,
  );

/** `terms` are the vectors of `termsToEncode`. */
export function encodedSide(
  side: Side,
  at: 0 | 1,
  words: Directions,
  terms: Matrix,
  reduction: Reduction,
): EncodedSide {
  const ofWords = new Array<number>(words.rows).fill(ABSENT);
  for (const [candidate, { words: ids }] of side.candidates.entries()) {
    if (ids.length === 1 && ids[0] < words.rows && ofWords[ids[0]] === ABSENT) ofWords[ids[0]] = candidate;
  }
  const data = new Int8Array((words.rows + terms.rows) * words.columns);
  data.set(words.data);
  data.set(reduce(terms, reduction, at).data, words.data.length);
  return {
    ...termRows([...ofWords, ...termsToEncode(side, at)], side.candidates.length),
    words: words.rows,
    directions: { rows: words.rows + terms.rows, columns: words.columns, data },
  };
}

export const PRIOR_RIVALS = defineStage(
  import.meta.url,
  "priorRivals",
  ({ source, target, terms }: { source: EncodedSide; target: EncodedSide; terms: Side }) =>
    rivalsOf([source, target], terms),
);
