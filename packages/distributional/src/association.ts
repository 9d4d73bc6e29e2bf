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

/** WMI: PMI times GloVe's weight, which is below 1 for a joint count under `saturation` (Liu 2020, equation 5.3). */
export function weightedPmi({ power = 0.75, saturation = 20 } = {}): AssociationMeasure {
  return (joint, word, context, total) => Math.min(1, (joint / saturation) ** power) * pmi(joint, word, context, total);
}

/** The log odds ratio with a half added to each cell of the contingency table (Evert 2005). */
export const discountedOddsRatio: AssociationMeasure = (joint, word, context, total) =>
  Math.log(((joint + 0.5) * (total - word - context + joint + 0.5)) / ((context - joint + 0.5) * (word - joint + 0.5)));

/** log P(word | context) (Liu 2020, equation 2.5). It is never positive, so it needs `associateAll`. */
export const logLikelihood: AssociationMeasure = (joint, _word, context) => Math.log(joint / context);

/** G² (Dunning 1993), with a minus sign for a pair that is rarer than chance. */
export const logLikelihoodRatio: AssociationMeasure = (joint, word, context, total) => {
  const cell = (seen: number, row: number, column: number): number =>
    seen > 0 ? seen * pmi(seen, row, column, total) : 0;
  const sum =
    cell(joint, word, context) +
    cell(word - joint, word, total - context) +
    cell(context - joint, total - word, context) +
    cell(total - word - context + joint, total - word, total - context);
  return 2 * sum * Math.sign(joint * total - word * context);
};

/** The published measures by name, with their published settings. */
export const MEASURES = {
  pmi,
  wmi: weightedPmi(),
  "discounted-pmi": discountedPmi,
  "odds-ratio": discountedOddsRatio,
  "log-likelihood": logLikelihoodRatio,
} satisfies Record<string, AssociationMeasure>;

/**
 * Turns counts into context vectors. Only positive associations are kept, and of those a row's `most` strongest. If the
 * counts are only some words', `totals` must be the `contextTotals` of all.
 */
export function associate(
  counts: SparseMatrix,
  measure: AssociationMeasure,
  most = Infinity,
  totals = columnSums(counts),
): SparseMatrix {
  return keepAbove(counts, totals, measure, (strengths) =>
    strengths.length > most ? Math.max(0, strengths.toSorted()[strengths.length - most - 1]) : 0,
  );
}

/** Like `associate`, but keeps every pair that was seen, whatever its sign. */
export function associateAll(counts: SparseMatrix, measure: AssociationMeasure): SparseMatrix {
  return keepAbove(counts, columnSums(counts), measure, () => -Infinity);
}

function columnSums({ columns, columnIds, values }: SparseMatrix): Float64Array {
  const sums = new Float64Array(columns);
  for (let at = 0; at < values.length; at++) sums[columnIds[at]] += values[at];
  return sums;
}

function keepAbove(
  counts: SparseMatrix,
  contexts: Float64Array,
  measure: AssociationMeasure,
  floorOf: (strengths: Float32Array) => number,
): SparseMatrix {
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
    const floor = floorOf(strengths);
    for (let at = 0; at < strengths.length; at++) {
      if (!(strengths[at] > floor)) continue;
      columnIds[size] = counts.columnIds[start + at];
      values[size++] = strengths[at];
    }
    rowStarts[row + 1] = size;
  }
  return { ...counts, rowStarts, columnIds: columnIds.slice(0, size), values: values.slice(0, size) };
}
