import { HEADINGS } from "../fields/sheet-columns.js";
import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { headedColumns } from "./find-columns.js";
import { findHeader, MAX_TITLE_ROWS } from "./find-header.js";
import { selectByLanguageColumns } from "./language-columns.js";
import { askedTags, foldLabel, languageOfLabel, languageTag } from "./language-label.js";
import type { Table } from "./split-rows.js";

export interface SheetHeader {
  /** Its place among the rows. */
  index: number;
  /** Each language → its first column of terms, the source's first. */
  sides: Map<string, number>;
}

/** Headings that are more often a row's id or number than Indonesian or Norwegian. */
const NO_LANGUAGES = ["id", "no", "nr"];

/** The header of a sheet that has a column for each language. A list of pairs has none. */
export function sheetHeader(table: Table, wanted: Languages): SheetHeader | undefined {
  const { rows, place } = table;
  const own = ownHeader(table);
  if (own) return own;
  const usual = findHeader(rows, wanted);
  const index = usual?.index ?? 0;
  const wider = findHeader(rows.slice(index, index + 1), wanted, rows[index]?.cells.flatMap(rareLanguage));
  // A first pair such as `to, be` is no header, so rare languages alone do not make one.
  const isHeader = usual || rows[index]?.cells.some((cell) => languageOfLabel(cell, askedTags(wanted)));
  const header = isHeader && wider ? { ...wider, index } : usual;
  if (!header) return undefined;
  if (header.languages.size > 1) {
    const sides = [...header.languages];
    return {
      index: header.index,
      sides: new Map(sides.sort((a, b) => +(b[1] === header.source) - +(a[1] === header.source))),
    };
  }
  if (selectByLanguageColumns(table, wanted, 2).rows !== rows) return undefined;
  const columns = headedColumns(header, wanted, `${place}:${rows[header.index].line}`);
  const named = (column: number): string | undefined => [...header.languages].find(([, at]) => at === column)?.[0];
  const { source, target } = bothLanguages(
    { source: named(columns.source) ?? wanted.source, target: named(columns.target) ?? wanted.target },
    place,
  );
  return {
    index: header.index,
    sides: new Map([
      [source, columns.source],
      [target, columns.target],
    ]),
  };
}

/** The header that `writeTermbase` gives a sheet, in which every tag is a language. */
export function ownHeader({ rows }: Table): SheetHeader | undefined {
  const index = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(({ cells }) => cells.includes(HEADINGS.id));
  const cells = rows[index]?.cells ?? [];
  const sides = new Map<string, number>();
  const isOwn = (cell: string): boolean =>
    cells.includes(`${cell} ${HEADINGS.status}`) && /^[a-z]{2,3}(-\w+)*$/.test(cell);
  if (!cells.some(isOwn)) return undefined;
  // A client may add a language under any of its names.
  const added = findHeader([rows[index]], {}, cells.flatMap(rareLanguage))?.languages ?? [];
  for (const [column, cell] of cells.entries()) {
    const tag = isOwn(cell) ? cell : [...added].find(([, at]) => at === column)?.[0];
    if (tag && !sides.has(tag)) sides.set(tag, column);
  }
  return { index, sides };
}

/** The tags of a file's two sides, where it does not name them itself. */
export function bothLanguages({ source, target }: Languages, place: string): Required<Languages> {
  if (source && target) return { source: languageTag(source), target: languageTag(target) };
  throw new GlossaryError(
    "AMBIGUOUS_LANGUAGES",
    `${place}: does not name its languages. Head its columns by them, such as "en" and "de", or give both.`,
  );
}

let codeOfName: Map<string, string> | undefined;

/** The language that a cell names by its two letters or in English, among all of ISO 639-1. */
function rareLanguage(cell: string): string[] {
  if (!codeOfName) {
    const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    codeOfName = new Map();
    for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
      const name = names.of(code);
      if (name) codeOfName.set(foldLabel(name), languageTag(code));
      if (name && !NO_LANGUAGES.includes(code)) codeOfName.set(code, code);
    }
  }
  const code = codeOfName.get(foldLabel(cell.replace(/ ?[(_-].*/, "")));
  return code ? [code] : [];
}
