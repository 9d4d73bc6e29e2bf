import type { SparseMatrix } from "@phrasalign/numeric";
import type { Text } from "./text.js";

export interface CooccurrenceOptions {
  /** Words on either side that count as context. */
  readonly window: number;
  /** A context at distance d counts d^-decay: distance-sensitive counts (Liu 2020). 0 by default. */
  readonly decay?: number;
  /** Only the words with an id below this get a row. All do by default. */
  readonly rows?: number;
}

/** Each word's positions in the text, as rows. */
function positionsByWord({ tokens, vocabularySize }: Text): { starts: Uint32Array; positions: Uint32Array } {
  const starts = new Uint32Array(vocabularySize + 1);
  for (const word of tokens) starts[word + 1]++;
  for (let word = 0; word < vocabularySize; word++) starts[word + 1] += starts[word];
  const next = starts.slice();
  const positions = new Uint32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) positions[next[tokens[at]]++] = at;
  return { starts, positions };
}

/** Word × context counts, built a row at a time. A word is not its own context. */
export function countCooccurrences(text: Text, options: CooccurrenceOptions): SparseMatrix {
  const { window, decay = 0, rows = text.vocabularySize } = options;
  const { tokens, sentenceStarts, vocabularySize } = text;
  const { starts, positions } = positionsByWord(text);
  const opens = new Uint8Array(tokens.length + 1);
  for (const start of sentenceStarts) opens[start] = 1;
  const weights = Array.from({ length: window + 1 }, (_, distance) => distance ** -decay);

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
  for (let word = 0; word < rows; word++) {
    size = 0;
    for (const at of positions.subarray(starts[word], starts[word + 1])) {
      for (let step = 1; step <= window && !opens[at - step + 1]; step++) add(tokens[at - step], step);
      for (let step = 1; step <= window && !opens[at + step]; step++) add(tokens[at + step], step);
    }
    for (const context of touched.subarray(0, size).sort()) {
      if (context !== word) {
        columnIds.push(context);
        values.push(sums[context]);
      }
      sums[context] = 0;
    }
    rowStarts[word + 1] = values.length;
  }
  return {
    rows,
    columns: vocabularySize,
    rowStarts,
    columnIds: Uint32Array.from(columnIds),
    values: Float32Array.from(values),
  };
}
