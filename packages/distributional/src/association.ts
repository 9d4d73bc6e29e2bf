import type { SparseMatrix } from "@phrasalign/numeric";

/** How strongly a word and a context go together, from their joint count, their own counts and the total. */
export type AssociationMeasure = (joint: number, word: number, context: number, total: number) => number;

/** Pointwise mutual information (Church and Hanks 1990), in nats. */
export const pmi: AssociationMeasure = (joint, word, context, total) => Math.log((joint * total) / (word * context));

/** PMI, trusted less for a pair that was seldom seen (Pantel and Lin 2002). */
export const discountedPmi: AssociationMeasure = (joint, word, context, total) => {
  const rarer = Math.min(word, context);
  return pmi(joint, word, context, total) * (joint / (joint + 1)) * (rarer / (rarer + 1));
};

/** Turns counts into context vectors. Only positive associations are kept, and of those a row's `most` strongest. */
export function associate(counts: SparseMatrix, measure: AssociationMeasure, most = Infinity): SparseMatrix {
  const contexts = new Float64Array(counts.columns);
  for (let at = 0; at < counts.values.length; at++) contexts[counts.columnIds[at]] += counts.values[at];
  const total = contexts.reduce((sum, count) => sum + count, 0);

  const rowStarts = new Uint32Array(counts.rows + 1);
  const columnIds = new Uint32Array(counts.values.length);
  const values = new Float32Array(counts.values.length);
  let size = 0;
  for (let row = 0; row < counts.rows; row++) {
    const start = counts.rowStarts[row];
    const joint = counts.values.subarray(start, counts.rowStarts[row + 1]);
    const word = joint.reduce((sum, count) => sum + count, 0);
    const strengths = joint.map((count, at) => measure(count, word, contexts[counts.columnIds[start + at]], total));
    const floor = strengths.length > most ? Math.max(0, strengths.toSorted()[strengths.length - most - 1]) : 0;
    for (let at = 0; at < strengths.length; at++) {
      if (!(strengths[at] > floor)) continue;
      columnIds[size] = counts.columnIds[start + at];
      values[size++] = strengths[at];
    }
    rowStarts[row + 1] = size;
  }
  return { ...counts, rowStarts, columnIds: columnIds.slice(0, size), values: values.slice(0, size) };
}
