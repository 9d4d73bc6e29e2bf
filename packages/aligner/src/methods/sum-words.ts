import { createMatrix, type Matrix, normaliseRows, rowOf } from "@phrasalign/numeric";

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
