import { GlossaryError } from "../glossary-error.js";
import { chooseSheets } from "./choose-sheets.js";
import { sourceColumn, wordColumns } from "./find-columns.js";
import { findDelimiter } from "./find-delimiter.js";
import { findHeader } from "./find-header.js";
import { selectByLanguageColumns } from "./language-columns.js";
import { baseOf, foldLabel, languageOfLabel, languageTag } from "./language-label.js";
import { withoutListMarkers } from "./list-markers.js";
import { type Content, readContent } from "./read-content.js";
import { type Row, splitRows, type Table } from "./split-rows.js";
import { termbaseTerms } from "./termbase-pairs.js";
import { unitPairs } from "./unit-segments.js";

/** Narrower than the headings of a dictionary: with one side only, `source` or `word` may well be a term. */
const LIST_HEADING = /^(source ?)?terms?$/;

/**
 * Reads terms, one a line, in file order and each once. Of a table or a termbase it reads the side of `language`, or
 * else the source. Commas and semicolons belong to the term unless the file is named `.csv`.
 */
export async function readTerms(path: string, language?: string): Promise<string[]> {
  return [...new Set(termsOf(await readContent(path, [language]), path, language))];
}

function termsOf(content: Content, path: string, language?: string): string[] {
  switch (content.kind) {
    case "workbook":
      return chooseSheets(content.sheets, { source: language }, 1, path).flatMap((sheet) =>
        tableTerms(sheet, language),
      );
    case "termbase":
      return termbaseTerms(content.termbase, language, path);
    case "units":
      return unitPairs(content.units, { source: language }, path).flatMap(({ source }) => source || []);
    case "entries":
      return content.entries.map((entry) => entry.source);
    case "lines": {
      const delimiter = (/\.csv$/i.test(path) && findDelimiter(content.text, path)) || "\t";
      return tableTerms({ place: path, rows: splitRows(content.text, delimiter, path), delimiter }, language);
    }
  }
}

function tableTerms(table: Table, language?: string): string[] {
  const { rows, reversed } = selectByLanguageColumns(table, { source: language }, 1);
  if (reversed.size === 0) return withoutListMarkers(columnTerms({ ...table, rows }, language));
  const header = findHeader(rows, { source: language });
  const [source, target] =
    header && header.source >= 0 && header.target >= 0 ? [header.source, header.target] : wordColumns(rows);
  const body = rows.slice(header ? header.index + 1 : 0);
  return withoutListMarkers(body.map((row) => row.cells[reversed.has(row) ? target : source]).filter(Boolean));
}

function columnTerms({ place, rows, delimiter }: Table, language?: string): string[] {
  const header = findHeader(rows, { source: language });
  if (header) {
    const column = sourceColumn(header, language, `${place}:${rows[header.index].line}`);
    return cellsOf(rows.slice(header.index + 1), column);
  }

  const isTable = !delimiter || /\.[ct]sv$/i.test(place) || rows[0]?.cells.length > 1;
  const column = isTable ? (rows[0]?.cells.findIndex((cell) => headsList(cell, language)) ?? -1) : -1;
  if (column >= 0) return cellsOf(rows.slice(1), column);

  const ragged = delimiter !== "\t" && rows.some((row) => row.cells.length === 1);
  const split = ragged && rows.find((row) => row.cells.slice(1).some(Boolean));
  if (split) {
    throw new GlossaryError(
      "AMBIGUOUS_COLUMNS",
      `${place}:${split.line}: "${delimiter}" may end the term or belong to it. Put quotes around the term, or name the file .txt.`,
    );
  }
  // In a list that people type, a tab before a term is an indent.
  const first = wordColumns(rows)[0] ?? 0;
  return rows.map(({ cells }) => cells[first] || (cells.find(Boolean) ?? ""));
}

function headsList(cell: string, language?: string): boolean {
  const code = language && baseOf(languageTag(language));
  return LIST_HEADING.test(foldLabel(cell)) || (!!code && baseOf(languageOfLabel(cell, [code]) ?? "") === code);
}

function cellsOf(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row.cells[column]).filter(Boolean);
}
