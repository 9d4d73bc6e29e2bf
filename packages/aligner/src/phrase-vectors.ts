import { type Matrix, matrixFrom, rowOf } from "@phrasalign/numeric";
import { AlignerError } from "./errors.js";
import { sumWords } from "./methods/sum-words.js";
import type { Model } from "./model.js";
import { loadModel } from "./model-file.js";

export interface PhraseVectors {
  readonly phrases: { readonly text: string; readonly language: string }[];
  /** A unit row for each phrase. */
  readonly vectors: Matrix;
}

function vectorsOf({ source, target, composition, vectors }: Model, side: 0 | 1): [string, Float32Array][] {
  const { candidates } = side ? target : source;
  if (composition?.kind === "whole") {
    return side ? candidates.map(({ text }, at) => [text, rowOf(composition.targets, at)]) : [...composition.terms];
  }
  const covered = candidates.filter(({ words }) => words.every((word) => word < vectors[side].rows));
  const sums = sumWords(covered, vectors[side]);
  return covered.map(({ text }, at) => [text, rowOf(sums, at)]);
}

/**
 * Both languages' candidates in the shared space, each as the sum of its words. Those with a word too rare to have a
 * vector are left out. A model of the method `prior` gives the phrases that it encoded. Throws `NO_VECTORS`.
 */
export function phraseVectors(modelPath: string): PhraseVectors {
  const model = loadModel(modelPath);
  const rows = ([0, 1] as const).flatMap((side) => {
    const { language } = side ? model.target : model.source;
    return vectorsOf(model, side).map(([text, vector]) => ({ phrase: { text, language }, vector }));
  });
  if (rows.length === 0) {
    throw new AlignerError(
      "NO_VECTORS",
      `${modelPath}: its method makes no dense vectors. Align with fused, mean, cmwep or prior.`,
    );
  }
  return { phrases: rows.map(({ phrase }) => phrase), vectors: matrixFrom(rows.map(({ vector }) => vector)) };
}
