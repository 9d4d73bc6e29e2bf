import { type Columns, findHeader, headedColumns, wordColumns } from "./find-columns.js";
import { findDelimiter } from "./find-delimiter.js";
import { GlossaryError } from "./glossary-error.js";
import { type Row, splitRows } from "./split-rows.js";
import type { Dictionary, Languages, Pair } from "./types.js";

/** The pairs of TSV or CSV text. A row whose source or target cell is empty is not a pair yet, and is passed over. */
export function parseDelimitedPairs(text: string, path: string, wanted: Languages): Dictionary {
  const delimiter = findDelimiter(text, path) ?? "\t";
  const rows = splitRows(text, delimiter, path).filter((row) => !isComment(row));
  if (rows.length === 0) return { pairs: [], languages: {} };

  const header = findHeader(rows, wanted);
  const headerRow = header && rows[header.index];
  const body = rows.slice(header ? header.index + 1 : titleLength(rows));
  const columns = header ? headedColumns(header, wanted, `${path}:${headerRow?.line}`) : plainColumns(body, path);

  const pairs: Pair[] = [];
  for (const row of body) {
    if (row.cells.length < 2) throw oneColumn(path, row);
    if (delimiter === "," && headerRow && row.cells.slice(headerRow.cells.length).some(Boolean)) {
      throw new GlossaryError(
        "AMBIGUOUS_COLUMNS",
        `${path}:${row.line}: ${row.cells.length} cells found under a header of ${headerRow.cells.length}. Put quotes around a term that holds a comma.`,
      );
    }
    const source = row.cells[columns.source];
    const target = row.cells[columns.target];
    // Files joined with `cat` repeat their header.
    if (source === headerRow?.cells[columns.source] && target === headerRow?.cells[columns.target]) continue;
    if (source && target) pairs.push({ source, target });
  }
  return { pairs, languages: columns.languages };
}

/** `# of blades` with a translation beside it is a term. */
function isComment({ cells }: Row): boolean {
  return cells[0].startsWith("#") && cells.length === 1;
}

/** The lone cells above the first pair are a title, unless they outnumber the rest: then the file is a plain list. */
function titleLength(rows: readonly Row[]): number {
  const first = rows.findIndex((row) => row.cells.filter(Boolean).length > 1);
  const isList = first > rows.length - first && rows[0].cells.length === 1;
  return first < 0 || isList ? 0 : first;
}

function plainColumns(body: readonly Row[], path: string): Columns {
  const columns = wordColumns(body);
  if (columns.length < 2) throw oneColumn(path, body[0]);
  return { source: columns[0], target: columns[1], languages: {} };
}

function oneColumn(path: string, row: Row): GlossaryError {
  return new GlossaryError(
    "TOO_FEW_COLUMNS",
    `${path}:${row.line}: one column of terms found, two needed. Put a tab, comma or semicolon between source and target, the same on every line.`,
  );
}
