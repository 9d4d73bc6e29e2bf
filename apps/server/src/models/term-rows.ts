// A row of the term list, and how rows are searched, filtered and ordered.
import type { Entry } from "@phrasalign/aligner";
import type { TermStatus, TermsQuery } from "../schemas/index.js";
import { fold } from "./fold.js";

export interface Row {
  entry: Entry;
  status: TermStatus;
  /** Whether the latest alignment added it. */
  isNew?: boolean;
  /** Whether it is outside the saved glossary, and listed for its decisions. */
  isAdded?: boolean;
  /** Made when first needed, and again after `entry` has changed. */
  folded?: Folded;
}

interface Folded {
  readonly source: string;
  /** The term and then its variants, without spaces. */
  readonly spellings: readonly string[];
  /** Every spelling of the term and of its translations, one a line. */
  readonly text: string;
}

const searchable = (text: string): string => fold(text.replace(/[\u2010\u2011-]/g, " "));
const joined = (folded: string): string => folded.replaceAll(" ", "");

export function foldedOf(row: Row): Folded {
  if (row.folded) return row.folded;
  const { source, variants = [], translations } = row.entry;
  const own = [source, ...variants].map(searchable);
  const targets = translations.flatMap(({ target, variants = [] }) => [target, ...variants]).map(searchable);
  row.folded = { source: own[0], spellings: own.map(joined), text: [...own, ...targets].join("\n") };
  return row.folded;
}

/** The row of a phrase: as it is spelled, or but for case, accents and hyphens, or as a variant. Never a longer term's. */
export function findRow(rows: readonly Row[], phrase: string): Row | undefined {
  const exact = rows.find(({ entry }) => entry.source === phrase);
  if (exact) return exact;
  const wanted = joined(searchable(phrase));
  const alike = rows.filter((row) => foldedOf(row).spellings.includes(wanted));
  const lowered = phrase.toLowerCase();
  return (
    alike.find(({ entry }) => entry.source.toLowerCase() === lowered) ??
    alike.find((row) => foldedOf(row).spellings[0] === wanted) ??
    alike[0]
  );
}

const scoreOf = ({ entry }: Row): number => entry.translations[0]?.score ?? 0;

/** Every filter but `status`. `usualForm` is the searched phrase as the glossary would spell it. */
export function filterOf(query: TermsQuery, usualForm: string): (row: Row) => boolean {
  const { search = "", minScore = 0, maxScore = Infinity, new: onlyNew } = query;
  const [wanted, usual] = [searchable(search), searchable(usualForm)];
  const [whole, isOtherForm] = [joined(wanted), usual !== wanted];
  const matches = ({ text, spellings }: Folded): boolean =>
    text.includes(wanted) || spellings.includes(whole) || (isOtherForm && text.includes(usual));
  return (row) =>
    (minScore === 0 || scoreOf(row) >= minScore) &&
    (maxScore === Infinity || scoreOf(row) <= maxScore) &&
    (!onlyNew || row.isNew === true) &&
    (!wanted || matches(foldedOf(row)));
}

export type Order = NonNullable<TermsQuery["order"]>;

function alphabetically(a: Row, b: Row): number {
  const [first, second] = [foldedOf(a).source, foldedOf(b).source];
  return first < second ? -1 : Number(first > second);
}

export const ORDERS: Record<Order, (a: Row, b: Row) => number> = {
  glossary: () => 0,
  worth: () => 0,
  score: (a, b) => scoreOf(b) - scoreOf(a),
  doubt: (a, b) => scoreOf(a) - scoreOf(b),
  frequency: (a, b) => b.entry.frequency - a.entry.frequency,
  alphabet: alphabetically,
};
