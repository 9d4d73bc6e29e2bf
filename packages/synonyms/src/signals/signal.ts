import type { Phrase, Terms, Word } from "../terms.js";

/** A term and one answer. */
export interface Pair {
  readonly term: Phrase;
  readonly answer: Phrase & { readonly candidate: number };
  /** The words that only the term has, and those that only the answer has. Neither list is empty. */
  readonly dropped: readonly Word[];
  readonly added: readonly Word[];
}

/** One kind of evidence: named measures of a pair. NaN stands for one that cannot be taken. */
export type Signal = (pair: Pair, terms: Terms) => Record<string, number | boolean>;

/** How alike the words are that the two terms exchange. Each meets its likest on the other side. */
export function exchanged(
  name: string,
  { dropped, added }: Pair,
  similarity: (ours: Word, theirs: Word) => number,
): Record<string, number> {
  const table = dropped.map((ours) => added.map((theirs) => similarity(ours, theirs)));
  const likest = [...table, ...added.map((_, at) => table.map((row) => row[at]))]
    .map((values) => Math.max(...values.filter((value) => !Number.isNaN(value))))
    .filter(Number.isFinite);
  const [least, most] = likest.length > 0 ? [Math.min(...likest), Math.max(...likest)] : [Number.NaN, Number.NaN];
  return { [`${name} least`]: least, [`${name} most`]: most };
}
