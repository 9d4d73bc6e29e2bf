import { lookUpWords } from "@phrasalign/corpus";
import { createMatrix, type Matrix, normaliseRows, rowOf } from "@phrasalign/numeric";
import type { TermSpace } from "./scorer.js";
import type { Side } from "./sides.js";

/** Each phrase as the sum of its words' vectors, at unit length. A word beyond the last row adds nothing. */
export function sumWords(phrases: readonly { readonly words: readonly number[] }[], vectors: Matrix): Matrix {
  const sums = createMatrix(phrases.length, vectors.columns);
  for (const [at, { words }] of phrases.entries()) {
    const sum = rowOf(sums, at);
    for (const word of words.filter((id) => id < vectors.rows)) {
      const vector = rowOf(vectors, word);
      for (let axis = 0; axis < sum.length; axis++) sum[axis] += vector[axis];
    }
  }
  return normaliseRows(sums);
}

/** A side's terms as the sums of their words. One with a word too rare to have a vector has none. */
export function sumSpace({ candidates, vocabulary }: Side, vectors: Matrix): TermSpace {
  const isCovered = (words: readonly number[]): boolean =>
    words.length > 0 && words.every((id) => id >= 0 && id < vectors.rows);
  const covered = [...candidates.keys()].filter((at) => isCovered(candidates[at].words));
  return {
    candidates: covered,
    vectors: sumWords(
      covered.map((at) => candidates[at]),
      vectors,
    ),
    vectorOf(term) {
      const words = lookUpWords(term, vocabulary).map(({ id }) => id);
      return isCovered(words) ? sumWords([{ words }], vectors).data : undefined;
    },
  };
}
