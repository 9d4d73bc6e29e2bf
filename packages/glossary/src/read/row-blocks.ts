import { type Delimiter, type Row, splitRows } from "./split-rows.js";

/** Rows take about ten times the memory of their text, so no more characters than this are split at once. */
const BLOCK = 1 << 20;

/** Just after the next quote that is not doubled, or 0 if there is none. */
function afterQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at + 1;
}

/** The first line's end from `from` on that is in no quoted cell, which is so if the next quote cannot close one. */
function rowEnd(text: string, from: number, delimiter: Delimiter): number {
  const cellEnd = new RegExp(` *(${delimiter}|\\n|$)`, "y");
  for (let end = text.indexOf("\n", from); end >= 0; ) {
    const after = afterQuote(text, end);
    cellEnd.lastIndex = after;
    if (after === 0 || !cellEnd.test(text)) return end;
    end = text.indexOf("\n", after);
  }
  return text.length;
}

/** As `splitRows`, a block at a time. There is at least one. */
export function* rowBlocks(text: string, delimiter: Delimiter, path: string, size = BLOCK): Generator<Row[]> {
  for (let [start, line] = [0, 1]; start <= text.length; ) {
    const block = text.slice(start, rowEnd(text, start + size, delimiter));
    yield splitRows(block, delimiter, path, line);
    start += block.length + 1;
    line += block.split("\n").length;
  }
}
