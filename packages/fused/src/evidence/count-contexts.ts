import { associate, contextTotals, countCooccurrences, discountedPmi, type Text } from "@phrasalign/distributional";
import type { SparseMatrix } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";

/** How each kind of context is counted, and how many of a word's strongest are kept. */
const KINDS = {
  near: { window: 1, decay: 0, kept: 200 },
  wide: { window: 8, decay: 0.5, kept: 300 },
};

type ByKind<Value> = Record<keyof typeof KINDS, Value>;
type Range = readonly [from: number, to: number];

const byKind = <Value>(value: (kind: keyof typeof KINDS) => Value): ByKind<Value> => ({
  near: value("near"),
  wide: value("wide"),
});

/** The tokens of the words that are counted together. It bounds the counts that are held before the weak ones go. */
const RANGE_TOKENS = 1_000_000;

/** What the ranges of words have in common, after which each can be counted alone. */
function prepareContexts({ text }: { text: Text }): { totals: ByKind<Float64Array>; ranges: Range[] } {
  const counts = new Uint32Array(text.vocabularySize);
  for (let at = 0; at < text.tokens.length; at++) counts[text.tokens[at]]++;
  const ranges: Range[] = [];
  for (let word = 0, from = 0, tokens = 0; word < counts.length; word++) {
    tokens += counts[word];
    if (tokens < RANGE_TOKENS && word + 1 < counts.length) continue;
    ranges.push([from, word + 1]);
    [from, tokens] = [word + 1, 0];
  }
  return { totals: byKind((kind) => contextTotals(text, KINDS[kind])), ranges };
}

/** The context vectors of each range's words. */
function countContexts({
  text,
  totals,
  items,
}: {
  text: Text;
  totals: ByKind<Float64Array>;
  items: readonly Range[];
}): ByKind<SparseMatrix>[] {
  return items.map(([from, to]) =>
    byKind((kind) =>
      associate(
        countCooccurrences(text, { ...KINDS[kind], from, rows: to - from }),
        discountedPmi,
        KINDS[kind].kept,
        totals[kind],
      ),
    ),
  );
}

function stack(parts: readonly SparseMatrix[]): SparseMatrix {
  const [rows, size] = [
    parts.reduce((sum, part) => sum + part.rows, 0),
    parts.reduce((sum, part) => sum + part.values.length, 0),
  ];
  const [rowStarts, columnIds, values] = [new Uint32Array(rows + 1), new Uint32Array(size), new Float32Array(size)];
  let row = 0;
  for (const part of parts) {
    const start = rowStarts[row];
    rowStarts.set(
      part.rowStarts.map((at) => start + at),
      row,
    );
    columnIds.set(part.columnIds, start);
    values.set(part.values, start);
    row += part.rows;
  }
  return { rows, columns: parts[0].columns, rowStarts, columnIds, values };
}

export const joinContexts = (parts: readonly ByKind<SparseMatrix>[]): ByKind<SparseMatrix> =>
  byKind((kind) => stack(parts.map((part) => part[kind])));

export const CONTEXT_TOTALS = defineStage(import.meta.url, "contextTotals", prepareContexts);
export const CONTEXTS = defineStage(import.meta.url, "contexts", countContexts);
