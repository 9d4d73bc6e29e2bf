import { applyMapping, fitMapping, type Mapping } from "@phrasalign/bwe";
import {
  type Matrix,
  multiplySparse,
  normaliseSparseRows,
  rowOf,
  type SparseMatrix,
  selectRows,
} from "@phrasalign/numeric";
import type { Seed } from "./dictionary.js";
import { cslsSignal, type Signal, SPARSE } from "./signal.js";
import { sparseFrom } from "./sparse-rows.js";

const FOLDS = 5;

/**
 * Word vectors, mapped into one space. A seed word is mapped by a mapping that was fitted without it, so that it looks
 * to the ranker as any other word does.
 */
export function mapVectors(source: Matrix, target: Matrix, seed: Seed): [Matrix, Matrix] {
  const pairs = [...seed].flatMap(([row, columns], at) => columns.map((column) => ({ row, column, fold: at % FOLDS })));
  const fitWithout = (hidden: number): Mapping => {
    const kept = pairs.filter(({ fold }) => fold !== hidden);
    return fitMapping(
      selectRows(
        source,
        kept.map(({ row }) => row),
      ),
      selectRows(
        target,
        kept.map(({ column }) => column),
      ),
    );
  };
  const mapping = fitWithout(-1);
  const mapped = applyMapping(source, mapping.source);
  for (let fold = 0; fold < FOLDS; fold++) {
    const rows = [...seed.keys()].filter((_, at) => at % FOLDS === fold);
    const hidden = applyMapping(selectRows(source, rows), fitWithout(fold).source);
    for (const [at, row] of rows.entries()) rowOf(mapped, row).set(rowOf(hidden, at));
  }
  return [mapped, applyMapping(target, mapping.target)];
}

/**
 * Context vectors, compared over the seed's words (Rapp 1999; Fung and Yee 1998). A word is not its own context, so its
 * own entry in the seed tells nothing about it.
 */
export function contextSignal(name: string, source: SparseMatrix, target: SparseMatrix, seed: Seed): Signal {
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
  return cslsSignal(name, SPARSE, [project(source, sourceAxes), project(target, targetAxes)], 12);
}
