import type { SparseMatrix } from "@phrasalign/numeric";
import type { Text } from "./text.js";

export interface CooccurrenceOptions {
  /** Words on either side that count as context. */
  readonly window: number;
  /** A context at distance d counts d^-decay: distance-sensitive counts (Liu 2020). 0 by default. */
  readonly decay?: number;
  /** Only so many words get a row, starting with the word `from`. All do by default. */
  readonly rows?: number;
  readonly from?: number;
}

/** The positions in the text of each of so many words, as rows. */
function positionsByWord(
  { tokens }: Text,
  from: number,
  rows: number,
): { starts: Uint32Array; positions: Uint32Array } {
  const starts = new Uint32Array(rows + 1);
  for (let at = 0; at < tokens.length; at++) if ((tokens[at] - from) >>> 0 < rows) starts[tokens[at] - from + 1]++;
  for (let row = 0; row < rows; row++) starts[row + 1] += starts[row];
  const next = starts.slice();
  const positions = new Uint32Array(starts[rows]);
  for (let at = 0; at < tokens.length; at++)
    if ((tokens[at] - from) >>> 0 < rows) positions[next[tokens[at] - from]++] = at;
  return { starts, positions };
}

const weightsOf = ({ window, decay = 0 }: CooccurrenceOptions): number[] =>
  Array.from({ length: window + 1 }, (_, distance) => distance ** -decay);

/** The sum of each column of all words' counts, found without holding them. */
export function contextTotals(
  { tokens, sentenceStarts, vocabularySize }: Text,
  options: CooccurrenceOptions,
): Float64Array {
  const [totals, weights] = [new Float64Array(vocabularySize), weightsOf(options)];
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let at = sentenceStarts[sentence - 1], end = sentenceStarts[sentence]; at < end; at++) {
      for (let step = 1; step < weights.length && at + step < end; step++) {
        if (tokens[at] === tokens[at + step]) continue;
        totals[tokens[at]] += weights[step];
        totals[tokens[at + step]] += weights[step];
      }
    }
  }
  return totals;
}

/** Word × context counts, built a row at a time. A word is not its own context. */
export function countCooccurrences(text: Text, options: CooccurrenceOptions): SparseMatrix {
  const { window, from = 0, rows = text.vocabularySize - from } = options;
  const { tokens, sentenceStarts, vocabularySize } = text;
  const { starts, positions } = positionsByWord(text, from, rows);
  const opens = new Uint8Array(tokens.length + 1);
  for (const start of sentenceStarts) opens[start] = 1;
  const weights = weightsOf(options);

  const sums = new Float64Array(vocabularySize);
  const touched = new Uint32Array(vocabularySize);
  let size = 0;
  const add = (context: number, distance: number): void => {
    if (sums[context] === 0) touched[size++] = context;
    sums[context] += weights[distance];
  };
  const rowStarts = new Uint32Array(rows + 1);
  const columnIds: number[] = [];
  const values: number[] = [];
  for (let row = 0; row < rows; row++) {
    size = 0;
    for (const at of positions.subarray(starts[row], starts[row + 1])) {
      for (let step = 1; step <= window && !opens[at - step + 1]; step++) add(tokens[at - step], step);
      for (let step = 1; step <= window && !opens[at + step]; step++) add(tokens[at + step], step);
    }
    for (const context of touched.subarray(0, size).sort()) {
      if (context !== from + row) {
        columnIds.push(context);
        values.push(sums[context]);
      }
      sums[context] = 0;
    }
    rowStarts[row + 1] = values.length;
  }
  return {
    rows,
    columns: vocabularySize,
    rowStarts,
    columnIds: Uint32Array.from(columnIds),
    values: Float32Array.from(values),
  };
}
