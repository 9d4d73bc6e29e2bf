import { findHeader, headedColumns, wordColumns } from "./find-columns.js";
import { findDelimiter } from "./find-delimiter.js";
import { GlossaryError } from "./glossary-error.js";
import { foldLabel, languageCode } from "./language-label.js";
import { isJsonLines, parseJsonLines } from "./parse-json-lines.js";
import { readText } from "./read-text.js";
import { type Row, splitRows } from "./split-rows.js";

/** Narrower than the headings of a dictionary: with one side only, `source` or `word` may well be a term. */
const LIST_HEADING = /^(source ?)?terms?$/;

/**
 * Reads terms, one a line, in file order and each once. Of a table it reads the source column, or that of `language`.
 * Commas and semicolons belong to the term unless the file is named `.csv`.
 */
export async function readTerms(path: string, language?: string): Promise<string[]> {
  const text = await readText(path);
  const terms = isJsonLines(text)
    ? parseJsonLines(text, path).map((entry) => entry.source)
    : parseDelimitedTerms(text, path, language);
  return [...new Set(terms)];
}

function parseDelimitedTerms(text: string, path: string, language?: string): string[] {
  const delimiter = (/\.csv$/i.test(path) && findDelimiter(text, path)) || "\t";
  const rows = splitRows(text, delimiter, path);
  const header = findHeader(rows, { source: language });
  if (header) {
    const place = `${path}:${rows[header.index].line}`;
    const column =
      header.languages.get(languageCode(language ?? "")) ?? headedColumns(header, { source: language }, place).source;
    return cellsOf(rows.slice(header.index + 1), column);
  }

  const isTable = /\.[ct]sv$/i.test(path) || rows[0]?.cells.length > 1;
  const column = isTable ? (rows[0]?.cells.findIndex((cell) => LIST_HEADING.test(foldLabel(cell))) ?? -1) : -1;
  if (column >= 0) return cellsOf(rows.slice(1), column);

  const ragged = delimiter !== "\t" && rows.some((row) => row.cells.length === 1);
  const split = ragged && rows.find((row) => row.cells.slice(1).some(Boolean));
  if (split) {
    throw new GlossaryError(
      "AMBIGUOUS_COLUMNS",
      `${path}:${split.line}: "${delimiter}" may end the term or belong to it. Put quotes around the term, or name the file .txt.`,
    );
  }
  // In a list that people type, a tab before a term is an indent.
  const first = wordColumns(rows)[0] ?? 0;
  return rows.map(({ cells }) => cells[first] || (cells.find(Boolean) ?? ""));
}

function cellsOf(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row.cells[column]).filter(Boolean);
}
