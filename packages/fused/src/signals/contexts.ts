import { firstRows, multiplySparse, normaliseSparseRows, type SparseMatrix, sparseFrom } from "@phrasalign/numeric";
import { similarityNames } from "./pair-features.js";
import type { Seed, WordSignal } from "./signal.js";
import { cslsSimilarity, type Similarity, SPARSE } from "./similarity.js";

/**
 * Context vectors, compared over the seed's words (Rapp 1999; Fung and Yee 1998). A word is not its own context, so its
 * own entry in the seed tells nothing about it.
 */
function overSeed(name: string, source: SparseMatrix, target: SparseMatrix, seed: Seed): Similarity {
  const sourceAxes: [number, number][][] = Array.from({ length: source.columns }, () => []);
  const targetAxes: [number, number][][] = Array.from({ length: target.columns }, () => []);
  for (const [axis, [row, columns]] of [...seed].entries()) {
    sourceAxes[row].push([axis, 1]);
    for (const column of columns) targetAxes[column].push([axis, 1]);
  }
  // A target word that translates many source words must not count once for each.
  for (const axes of targetAxes) for (const cell of axes) cell[1] = 1 / Math.sqrt(axes.length);
  const project = (contexts: SparseMatrix, axes: [number, number][][]): SparseMatrix =>
    normaliseSparseRows(multiplySparse(contexts, sparseFrom(axes, seed.size)));
  return cslsSimilarity(name, SPARSE, [project(source, sourceAxes), project(target, targetAxes)]);
}

const KINDS = ["near", "wide"] as const;

/** Whether two words keep the same company. */
export const contexts: WordSignal = {
  features: KINDS.flatMap((kind) => similarityNames(`contexts: ${kind}`)),
  open: ([source, target]) => ({
    similarities: ({ seed, size }) =>
      KINDS.map((kind) =>
        overSeed(`contexts: ${kind}`, firstRows(source.contexts[kind], size), target.contexts[kind], seed),
      ),
  }),
};
