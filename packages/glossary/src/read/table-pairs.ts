import { GlossaryError } from "../glossary-error.js";
import type { Languages, Pair } from "../types.js";
import { type Columns, headedColumns, wordColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import type { Row, Table } from "./split-rows.js";

/** The pairs of a table. A row whose source or target cell is empty is not a pair yet, and is passed over. */
export function tablePairs(table: Table, wanted: Languages): Pair[] {
  const { place, delimiter } = table;
  const rows = table.rows.filter((row) => !isComment(row));
  if (rows.length === 0) return [];

  const header = findHeader(rows, wanted);
  const headerRow = header && rows[header.index];
  const body = rows.slice(header ? header.index + 1 : titleLength(rows));
  const columns = header ? headedColumns(header, wanted, `${place}:${headerRow?.line}`) : plainColumns(body, table);

  const pairs: Pair[] = [];
  for (const row of body) {
    if (row.cells.length < 2) throw oneColumn(table, row);
    if (delimiter === "," && headerRow && row.cells.slice(headerRow.cells.length).some(Boolean)) {
      throw new GlossaryError(
        "AMBIGUOUS_COLUMNS",
        `${place}:${row.line}: ${row.cells.length} cells found under a header of ${headerRow.cells.length}. Put quotes around a term that holds a comma.`,
      );
    }
    const source = row.cells[columns.source];
    const target = row.cells[columns.target];
    // Files joined with `cat` repeat their header.
    if (source === headerRow?.cells[columns.source] && target === headerRow?.cells[columns.target]) continue;
    if (header && header.status >= 0 && row.cells[header.status]?.toLowerCase() === "rejected") continue;
    if (source && target) pairs.push({ source, target });
  }
  return pairs;
}

/** A comment, or the fence of a pasted Markdown block. `# of blades` with a translation beside it is a term. */
function isComment({ cells }: Row): boolean {
  return cells.length === 1 && /^(#|```)/.test(cells[0]);
}

/** The lone cells above the first pair are a title, unless they outnumber the rest: then the file is a plain list. */
function titleLength(rows: readonly Row[]): number {
  const first = rows.findIndex((row) => row.cells.filter(Boolean).length > 1);
  const isList = first > rows.length - first && rows[0].cells.length === 1;
  return first < 0 || isList ? 0 : first;
}

function plainColumns(body: readonly Row[], table: Table): Columns {
  const columns = wordColumns(body);
  if (columns.length < 2) throw oneColumn(table, body[0]);
  return { source: columns[0], target: columns[1] };
}

function oneColumn({ place, delimiter }: Table, row: Row): GlossaryError {
  const remedy = delimiter
    ? "Put a tab, comma or semicolon between source and target, the same on every line."
    : "Put each translation in the cell beside its term.";
  return new GlossaryError("TOO_FEW_COLUMNS", `${place}:${row.line}: one column of terms found, two needed. ${remedy}`);
}
