import { type SideName, type Sides, sumSpace, sumWords, type TermSpace } from "@phrasalign/model";
import { type Matrix, normaliseRows, rowOf, transposeSparse } from "@phrasalign/numeric";
import type { FusedParts } from "./parts.js";

/** Each word's vector plus those of its likely translations. On small corpora the mapping alone leaves the two far apart. */
function linkedVectors({ lexicon, vectors }: FusedParts, side: SideName): Matrix {
  const [own, theirs] = (side === "source" ? vectors : vectors.toReversed()).map(normaliseRows);
  const { rows, rowStarts, columnIds, values } = side === "source" ? lexicon.links : transposeSparse(lexicon.links);
  for (let word = 0; word < Math.min(rows, own.rows); word++) {
    const [sum, start, end] = [rowOf(own, word), rowStarts[word], rowStarts[word + 1]];
    const total = Math.max(
      1,
      values.subarray(start, end).reduce((all, link) => all + link, 0),
    );
    for (let at = start; at < end; at++) {
      if (columnIds[at] >= theirs.rows) continue;
      const vector = rowOf(theirs, columnIds[at]);
      for (let axis = 0; axis < sum.length; axis++) sum[axis] += (values[at] / total) * vector[axis];
    }
  }
  return normaliseRows(own);
}

export function termSpace(parts: FusedParts, sides: Sides, side: SideName): TermSpace {
  const space = sumSpace(sides[side], parts.vectors[side === "source" ? 0 : 1]);
  const best = (size: number): { words: number[] }[] =>
    space.candidates.slice(0, size).map((at) => sides[side].candidates[at]);
  return { ...space, linked: (size) => sumWords(best(size), linkedVectors(parts, side)) };
}
