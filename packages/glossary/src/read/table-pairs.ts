import { GlossaryError } from "../glossary-error.js";
import type { Languages, Pair, Segment } from "../types.js";
import { type Columns, headedColumns, wordColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import { selectByLanguageColumns } from "./language-columns.js";
import { withoutListMarkers } from "./list-markers.js";
import type { Row, Table } from "./split-rows.js";
import { forbids, statusColumns } from "./term-status.js";

interface TableSegments {
  readonly segments: Segment[];
  /** The rows that have a source and no translation yet, with an empty target. */
  readonly unfinished: Segment[];
  /** As far as the header names them. */
  readonly languages: Languages;
  /** Whether there is no header, and a third column of text. */
  readonly hasSpareColumn?: boolean;
}

export function tablePairs(table: Table, wanted: Languages, forbidden?: Pair[]): Pair[] {
  return tableSegments(table, wanted, forbidden).segments.map(({ source, target }) => ({ source, target }));
}

/** The pairs of a table. A row whose source or target cell is empty is not a pair yet, and is passed over. */
export function tableSegments(table: Table, wanted: Languages, forbidden: Pair[] = []): TableSegments {
  const { place, delimiter } = table;
  const uncommented = table.rows.filter((row) => !isComment(row));
  const { rows, reversed } = selectByLanguageColumns({ place, rows: uncommented }, wanted, 2);
  if (rows.length === 0) return { segments: [], unfinished: [], languages: {} };

  const header = findHeader(rows, wanted);
  const headerRow = header && rows[header.index];
  const body = rows.slice(header ? header.index + 1 : titleLength(rows));
  const columns = header ? headedColumns(header, wanted, `${place}:${headerRow?.line}`) : plainColumns(body, table);

  const statuses = header ? statusColumns(rows[header.index], header.languages, columns.source, columns.target) : [];

  const [pairs, unfinished]: Segment[][] = [[], []];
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
    const pair = reversed.has(row) ? { source: target, target: source } : { source, target };
    if (pair.source && !pair.target) unfinished.push({ source: pair.source, target: "", line: row.line });
    if (!source || !target) continue;
    if (statuses.some((at) => row.cells[at] && forbids(headerRow?.cells[at] ?? "", row.cells[at])))
      forbidden.push(pair);
    else pairs.push({ ...pair, line: row.line });
  }
  for (const side of ["source", "target"] as const) {
    for (const [at, term] of withoutListMarkers(pairs.map((pair) => pair[side])).entries()) pairs[at][side] = term;
  }
  const [source, target] = [columns.source, columns.target].map(
    (column) => [...(header?.languages ?? [])].find(([, at]) => at === column)?.[0],
  );
  return {
    segments: pairs,
    unfinished,
    languages: { source, target },
    hasSpareColumn: !header && wordColumns(body, 3).length > 2,
  };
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
