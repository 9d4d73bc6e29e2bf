import { keyOf } from "@phrasalign/model";
import { unitVector } from "../prior/reduction.js";
import { sumOfWords } from "../prior/term-reader.js";
import type { EncodedSide } from "../prior/term-vectors.js";
import { strongestRival } from "../tables/rivals.js";
import { ABSENT } from "../tables/term-rows.js";
import { isLongerThan, partsOf } from "./nesting.js";
import { marginsOf, type TermSignal } from "./signal.js";

interface Row {
  /** Whether the model read the candidate whole. Else its vector is the sum of its words'. */
  readonly isWhole: boolean;
  readonly cosine: number;
  readonly margin: number;
  readonly hub: number;
  /** The cosine of the source term that lies nearest to the candidate, this one aside. */
  readonly rival: number;
  /** The cosine of the nearest part of the term, and of the nearest term that holds it. */
  readonly part: number;
  readonly longer: number;
  /** The cosine of the word that the other term covers worst, on each side. */
  readonly sourceCover: number;
  readonly targetCover: number;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum += a[axis] * b[axis];
  return sum;
}

const wordVectors = (words: readonly number[], side: EncodedSide): Float32Array[] =>
  words.flatMap((id) => (id >= 0 && id < side.words ? [unitVector(side.directions, id)] : []));

/** As in BERTScore (Zhang et al. 2020), but by the weakest word, which shows a stump or an addition. */
const coverOf = (words: readonly Float32Array[], others: readonly Float32Array[]): number =>
  words.length && others.length
    ? Math.min(...words.map((word) => Math.max(...others.map((other) => dot(word, other)))))
    : Number.NaN;

/** How near the two terms, taken whole, lie in the pretrained model. */
export const prior: TermSignal<Row> = {
  propose: ({ reading }) => reading?.nearest ?? [],
  rows({ term, reading, model }, matches) {
    if (!model.prior || !reading) return undefined;
    const {
      sides: [ours, theirs],
      rivals,
    } = model.prior;
    const { candidates, vocabulary } = model.target;
    const keys = matches.map(({ candidate }) =>
      candidates[candidate].words.map((id) => vocabulary.lemmas[id]).join(" "),
    );
    const sourceKeyOf = (row: number): string | undefined =>
      model.source.candidates[ours.candidates[row]]?.words.map((id) => model.source.vocabulary.lemmas[id]).join(" ");
    const ownWords = wordVectors(
      term.words.map(({ id }) => id),
      ours,
    );
    const parts = partsOf(term, model.source).flatMap((part) =>
      ours.rows[part] === ABSENT ? [] : [unitVector(ours.directions, ours.rows[part])],
    );
    const isLonger = (source: number): boolean => isLongerThan(ours.candidates[source], term, model.source);
    const vectors = matches.map(({ candidate, targetWords }) =>
      theirs.rows[candidate] === ABSENT
        ? sumOfWords(targetWords, theirs)
        : unitVector(theirs.directions, theirs.rows[candidate]),
    );
    const cosines = vectors.map((vector) => (vector ? dot(vector, reading.vector) : 0));
    // To the model a copy is always nearest, so it is nobody's rival.
    const margins = marginsOf(
      cosines,
      (at) => keys[at] !== keyOf(term.words) && theirs.rows[matches[at].candidate] !== ABSENT,
    );
    return matches.map(({ candidate, targetWords }, at) => {
      const [row, vector, words] = [theirs.rows[candidate], vectors[at], wordVectors(targetWords, theirs)];
      const isRival = (source: number): boolean => source !== reading.row && sourceKeyOf(source) !== keys[at];
      return {
        isWhole: row !== ABSENT,
        cosine: cosines[at],
        margin: margins[at],
        hub: row === ABSENT ? Number.NaN : rivals.hubs[row],
        rival: row === ABSENT ? Number.NaN : strongestRival(rivals, row, isRival),
        part: vector && parts.length ? Math.max(...parts.map((part) => dot(part, vector))) : Number.NaN,
        longer: row === ABSENT ? Number.NaN : strongestRival(rivals, row, isLonger),
        sourceCover: coverOf(ownWords, vector ? [vector, ...words] : words),
        targetCover: coverOf(words, [reading.vector, ...ownWords]),
      };
    });
  },
  features: {
    "prior: read whole": ({ isWhole }) => Number(isWhole),
    "prior: cosine": ({ cosine }) => cosine,
    "prior: margin": ({ margin }) => margin,
    "prior: less hubness": ({ cosine, hub }) => cosine - hub / 2,
    "prior: over its rival": ({ cosine, rival }) => cosine - rival,
    "prior: under a part of the term": ({ cosine, part }) => Math.max(0, part - cosine) || 0,
    "prior: over a part of the term": ({ cosine, part }) => Math.max(0, cosine - part) || 0,
    "prior: under a longer term": ({ cosine, longer }) => Math.max(0, longer - cosine) || 0,
    "prior: weakest source word": ({ sourceCover }) => sourceCover,
    "prior: weakest target word": ({ targetCover }) => targetCover,
  },
};
