import { createMatrix, createRandom, type Matrix, rowOf, type Shortlist, type SparseMatrix } from "@phrasalign/numeric";
import type { Seed } from "./dictionary.js";
import type { Feature } from "./pair-features.js";
import { type Example, rank, toProbabilities, trainRanker } from "./ranker.js";

export interface Lesson {
  /** The translations to learn from. */
  readonly labels: Seed;
  readonly weights: Float32Array;
  /** Whether the labels were found by their spelling, which then says too much about them. */
  readonly bySpelling: boolean;
  readonly seed: number;
}

/** One row for each pair, and `spare` more. Features have zero mean and unit variance, and a constant 1 follows them. */
function featureMatrix(features: readonly Feature[], pairs: number, spare: number): Matrix {
  const matrix = createMatrix(pairs + spare, features.length + 1);
  const { data, columns } = matrix;
  const scales = features.map(({ values }) => {
    let [sum, squares] = [0, 0];
    for (let at = 0; at < pairs; at++) {
      sum += values[at];
      squares += values[at] * values[at];
    }
    const mean = sum / pairs;
    return { values, mean, scale: 1 / (Math.sqrt(Math.max(0, squares / pairs - mean * mean)) + 0.01) };
  });
  // In blocks, so that the rows being filled stay in the processor's cache.
  for (let start = 0; start < pairs; start += 512) {
    const end = Math.min(pairs, start + 512);
    for (const [column, { values, mean, scale }] of scales.entries()) {
      for (let at = start; at < end; at++) data[at * columns + column] = (values[at] - mean) * scale;
    }
    for (let at = start; at < end; at++) data[(at + 1) * columns - 1] = 1;
  }
  return matrix;
}

/** Before training, the log odds of an average pair on a shortlist. */
const PRIOR_BIAS = -6;

/** Trains a ranker on the labelled source words, and gives each pair of the shortlist its probability. */
export function rankPairs(
  shortlist: Shortlist,
  columns: number,
  features: readonly Feature[],
  lesson: Lesson,
): SparseMatrix {
  const { rowStarts, columnIds } = shortlist;
  const matrix = featureMatrix(features, columnIds.length, lesson.labels.size);
  const random = createRandom(lesson.seed);
  const spelling = features.flatMap(({ signal }, at) => (signal === "spelling" ? [at] : []));
  const examples = [...lesson.labels].map(([row, targets], index): Example => {
    const rows = Array.from({ length: rowStarts[row + 1] - rowStarts[row] }, (_, at) => rowStarts[row] + at);
    const right = rows.flatMap((pair, at) => (targets.includes(columnIds[pair]) ? [at] : []));
    if (lesson.bySpelling && right.length === 1 && random() < 0.5) {
      // With the spelling of some other pair, a cognate stands for the translations that look nothing alike.
      const [disguised, other] = [columnIds.length + index, rowOf(matrix, Math.floor(random() * columnIds.length))];
      rowOf(matrix, disguised).set(rowOf(matrix, rows[right[0]]));
      for (const at of spelling) rowOf(matrix, disguised)[at] = other[at];
      rows[right[0]] = disguised;
    }
    return { rows, right, weight: lesson.weights[row] };
  });

  const ranker = trainRanker(matrix, examples, [...features.map(({ prior }) => prior), PRIOR_BIAS], lesson.seed);
  const values = rank(ranker, matrix).slice(0, columnIds.length);
  const rows = rowStarts.length - 1;
  for (let row = 0; row < rows; row++) toProbabilities(values.subarray(rowStarts[row], rowStarts[row + 1]));
  return { rows, columns, rowStarts, columnIds, values };
}
