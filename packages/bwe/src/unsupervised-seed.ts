import { type Matrix, multiply, rowOf, scaleColumns, symmetricEigen } from "@phrasalign/numeric";
import { cslsNeighbours } from "./csls.js";
import { standardise } from "./mapping.js";
import { sliceRows } from "./row-blocks.js";
import type { Pair } from "./seed.js";

/** Each word's sorted row of √(X·Xᵀ), which no rotation of the space and no order of the words can change. */
function similarityProfiles(vectors: Matrix): Matrix {
  // With XᵀX = V·Λ·Vᵀ, the root is P·Pᵀ for P = X·V·Λ^(-1/4).
  const { values, vectors: axes } = symmetricEigen(multiply(vectors, vectors, { transposeA: true }));
  const factors = values.map((value) => (value > 1e-6 * values[0] ? value ** -0.25 : 0));
  const half = multiply(vectors, scaleColumns(axes, factors));
  const profiles = multiply(half, half, { transposeB: true });
  for (let row = 0; row < profiles.rows; row++) rowOf(profiles, row).sort();
  return standardise(profiles);
}

/**
 * A noisy seed from no bilingual knowledge (Artetxe, Labaka and Agirre 2018): a word and its translation have much the
 * same distribution of similarities to their own language. Only the first `words` rows of each space are used.
 */
export function unsupervisedSeed(source: Matrix, target: Matrix, words: number): Pair[] {
  const size = Math.min(words, source.rows, target.rows);
  const [sources, targets] = [source, target].map((space) => similarityProfiles(sliceRows(space, 0, size)));
  return [
    ...Array.from(cslsNeighbours(sources, targets, 1).ids, (id, row): Pair => [row, id]),
    ...Array.from(cslsNeighbours(targets, sources, 1).ids, (id, row): Pair => [id, row]),
  ];
}
