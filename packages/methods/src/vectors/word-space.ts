import type { Both, Side } from "@phrasalign/model";
import { type Matrix, multiply, rowOf, type SparseMatrix, selectRows, transposeSparse } from "@phrasalign/numeric";

/** A word of the source (side 0) or of the target (side 1). */
export interface Point {
  readonly side: 0 | 1;
  readonly id: number;
}

/** Both languages' words as unit vectors in one space, dense or sparse. */
export interface WordSpace {
  has(word: Point): boolean;
  cosine(first: Point, second: Point): number;
  /** A word's links: its cosine with each target word. */
  links(word: Point): Float32Array;
}

/** How many words' links are remembered. Terms share most of their words. */
const REMEMBERED = 2000;

function remembering(links: WordSpace["links"]): WordSpace["links"] {
  const known = new Map<number, Float32Array>();
  return (word) => {
    if (known.size > REMEMBERED) known.clear();
    const key = 2 * word.id + word.side;
    const row = known.get(key) ?? links(word);
    known.set(key, row);
    return row;
  };
}

export function denseSpace(sides: Both<Matrix>): WordSpace {
  const vector = ({ side, id }: Point): Float32Array => rowOf(sides[side], id);
  return {
    has: (word) => word.id >= 0 && word.id < sides[word.side].rows && vector(word).some((value) => value !== 0),
    cosine(first, second) {
      const [a, b] = [vector(first), vector(second)];
      let sum = 0;
      for (let axis = 0; axis < a.length; axis++) sum += a[axis] * b[axis];
      return sum;
    },
    links: remembering(({ side, id }) => multiply(selectRows(sides[side], [id]), sides[1], { transposeB: true }).data),
  };
}

export function sparseSpace(sides: Both<SparseMatrix>): WordSpace {
  let byContext: SparseMatrix | undefined;
  return {
    has: ({ side, id }) => sides[side].rowStarts[id + 1] > sides[side].rowStarts[id],
    cosine(first, second) {
      const [a, b] = [sides[first.side], sides[second.side]];
      const [endA, endB] = [a.rowStarts[first.id + 1], b.rowStarts[second.id + 1]];
      let sum = 0;
      for (let i = a.rowStarts[first.id], j = b.rowStarts[second.id]; i < endA && j < endB; ) {
        const gap = a.columnIds[i] - b.columnIds[j];
        if (gap === 0) sum += a.values[i] * b.values[j];
        if (gap <= 0) i++;
        if (gap >= 0) j++;
      }
      return sum;
    },
    links: remembering(({ side, id }) => {
      byContext ??= transposeSparse(sides[1]);
      const [own, { rowStarts, columnIds, values }] = [sides[side], byContext];
      const sums = new Float32Array(sides[1].rows);
      for (let cell = own.rowStarts[id]; cell < own.rowStarts[id + 1]; cell++) {
        const [context, weight] = [own.columnIds[cell], own.values[cell]];
        for (let at = rowStarts[context]; at < rowStarts[context + 1]; at++) sums[columnIds[at]] += weight * values[at];
      }
      return sums;
    }),
  };
}

export const targetPoints = (words: readonly number[]): Point[] => words.map((id) => ({ side: 1, id }));

/** The length of the sum of the words' vectors; 0 if one has none. */
export function normOfSum(words: readonly Point[], space: WordSpace): number {
  if (!words.every(space.has)) return 0;
  let square = words.length;
  for (const [at, word] of words.entries())
    for (const other of words.slice(0, at)) square += 2 * space.cosine(word, other);
  return Math.sqrt(Math.max(square, 0));
}

export const normsOf = ({ candidates }: Side, space: WordSpace): Float32Array =>
  Float32Array.from(candidates, ({ words }) => normOfSum(targetPoints(words), space));
