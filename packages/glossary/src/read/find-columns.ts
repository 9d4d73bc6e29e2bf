import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { ambiguousLocales, chooseLanguages, fittingTags, requireTags } from "./choose-languages.js";
import type { Header } from "./find-header.js";
import { languageTag } from "./language-label.js";
import type { Row } from "./split-rows.js";

/** Row numbers, scores, percentages and dates. */
const NUMBER = /^[-+]?[\d.,][-\d.,/: ]*(e[-+]?\d+|%)?$/i;

export interface Columns {
  source: number;
  target: number;
}

/** Columns by the wanted languages where the header names languages, else by their headings. */
export function headedColumns(header: Header, wanted: Languages, place: string): Columns {
  const codes = [...header.languages.keys()];
  const hasRoles = header.source >= 0 && header.target >= 0;
  if (codes.length > 1 && (!hasRoles || wanted.source || wanted.target)) {
    const { source, target } = chooseLanguages(codes, wanted, codes[0], place);
    return { source: languageColumn(header, source, place), target: languageColumn(header, target, place) };
  }
  if (hasRoles) return header;

  const source = header.source >= 0 ? header.source : languageColumn(header, wanted.source, place);
  const target = header.target >= 0 ? header.target : languageColumn(header, wanted.target, place);
  if (source >= 0 && target >= 0 && source !== target) return { source, target };
  // One side is named, so the other is the one column that is left.
  const left = header.terms.filter((column) => column !== source && column !== target);
  if (left.length === 1 && source >= 0) return { source, target: left[0] };
  if (left.length === 1 && target >= 0) return { source: left[0], target };
  throw missingColumn(source < 0 ? "source" : "target", place);
}

/** The column of a list's terms: that of `language` where the header names languages, else the source. */
export function sourceColumn(header: Header, language: string | undefined, place: string): number {
  const codes = [...header.languages.keys()];
  if (language && (codes.length > 1 || (codes.length === 1 && header.source < 0 && header.target < 0))) {
    requireTags(codes, language, place);
    return languageColumn(header, language, place);
  }
  if (header.source >= 0) return header.source;
  if (header.target < 0 && codes.length === 1) return languageColumn(header, codes[0], place);
  return headedColumns(header, { source: language }, place).source;
}

/** With no header, the first columns that hold mostly words: empty columns and numbers are passed over. */
export function wordColumns(rows: readonly Row[], most = 2): number[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  const columns: number[] = [];
  for (let column = 0; column < width && columns.length < most; column++) {
    let lead = 0;
    for (const { cells } of rows) if (cells[column]) lead += NUMBER.test(cells[column]) ? -1 : 1;
    if (lead > 0 || (lead === 0 && rows.some(({ cells }) => cells[column]))) columns.push(column);
  }
  return columns;
}

function languageColumn(header: Header, language: string | undefined, place: string): number {
  const tags = language ? fittingTags([...header.languages.keys()], languageTag(language)) : [];
  if (tags.length > 1) throw ambiguousLocales(tags, place);
  return header.languages.get(tags[0]) ?? -1;
}

function missingColumn(side: string, place: string): GlossaryError {
  return new GlossaryError(
    "MISSING_COLUMN",
    `${place}: the header names no ${side} column. Head the columns of terms "source" and "target", or by their languages.`,
  );
}
