import { createMatrix, type Matrix, normaliseRows, rowOf } from "@phrasalign/numeric";
import { loadModel } from "./model-file.js";

export interface PhraseVectors {
  readonly phrases: { readonly text: string; readonly language: string }[];
  /** A unit row for each phrase. */
  readonly vectors: Matrix;
}

/** Both languages' candidates in the shared space, each as the sum of its words. Those with a word too rare to have a vector are left out. */
export function phraseVectors(modelPath: string): PhraseVectors {
  const model = loadModel(modelPath);
  const covered = [model.source, model.target].flatMap(({ candidates, language }, side) => {
    const space = model.vectors[side];
    return candidates.flatMap(({ text, words }) =>
      words.every((word) => word < space.rows) ? [{ text, language, words, space }] : [],
    );
  });
  const sums = createMatrix(covered.length, model.vectors[0].columns);
  for (const [at, { words, space }] of covered.entries()) {
    const sum = rowOf(sums, at);
    for (const word of words) for (const [axis, value] of rowOf(space, word).entries()) sum[axis] += value;
  }
  return { phrases: covered.map(({ text, language }) => ({ text, language })), vectors: normaliseRows(sums) };
}
