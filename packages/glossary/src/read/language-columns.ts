import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { chooseLanguages, fittingTags } from "./choose-languages.js";
import { wordColumns } from "./find-columns.js";
import { MAX_TITLE_ROWS } from "./find-header.js";
import { askedTags, foldLabel, languageOfLabel, languageTag } from "./language-label.js";
import type { Row, Table } from "./split-rows.js";

const LANGUAGE_HEADING = /^((source|src|target|tgt|trg) ?)?(lang(uage)?|locale)( ?(code|id))?$/;
const TARGET_HEADING = /^(target|tgt|trg)/i;
const CODE = /^[a-z]{2}([-_][a-z\d]{2,4})*$/i;

/** A column that gives each row's language. */
interface LanguageColumn {
  column: number;
  /** The index of its first row below any header. */
  start: number;
  heading: string;
  /** Each of its values → a tag. */
  tags: Map<string, string>;
}

export interface SelectedRows {
  rows: Row[];
  /** Those that run from the wanted target to the wanted source. */
  reversed: ReadonlySet<Row>;
}

/**
 * Empties the columns that give each row's language, and leaves out the rows in other languages. `width` columns of
 * words must remain, or the codes are themselves the terms.
 */
export function selectByLanguageColumns({ rows, place }: Table, wanted: Languages, width: number): SelectedRows {
  const reversed = new Set<Row>();
  const asked = askedTags(wanted);
  const found = (rows.at(-1)?.cells ?? []).flatMap((_, column) => languageColumn(rows, column, asked) ?? []);
  if (found.length === 0) return { rows, reversed };
  const emptied = rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, at) => (found.some(({ column }) => column === at) ? "" : cell)),
  }));
  if (wordColumns(emptied).length < width) return { rows, reversed };

  const [first, second] = TARGET_HEADING.test(found[0].heading) ? found.toReversed() : found;
  const tagAt = ({ column, tags }: LanguageColumn, at: number): string => tags.get(rows[at].cells[column]) ?? "";
  const present = [...new Set(found.flatMap(({ tags }) => [...tags.values()]))];
  if (!second) {
    const fitting = asked.flatMap((tag) => fittingTags(present, tag));
    // A lone column that names neither language may be something else, such as the subject "IT".
    const fits = (at: number): boolean => fitting.length === 0 || ["", ...fitting].includes(tagAt(first, at));
    return { rows: emptied.filter((_, at) => at < first.start || fits(at)), reversed };
  }

  const usual = tagAt(first, first.start);
  // A list of terms needs no target language.
  const sides = width > 1 ? chooseLanguages(present, wanted, usual, place) : { source: asked[0] ?? usual, target: "" };
  const from = fittingTags(present, sides.source);
  const to = sides.target ? fittingTags(present, sides.target) : present;
  const kept = emptied.filter((row, at) => {
    const [source, target] = [tagAt(first, at), tagAt(second, at)];
    if (at < first.start || !source || !target || (from.includes(source) && to.includes(target))) return true;
    return from.includes(target) && to.includes(source) && reversed.add(row);
  });
  if (kept.length > first.start) return { rows: kept, reversed };
  throw new GlossaryError(
    "LANGUAGE_NOT_IN_FILE",
    `${place}: no row is in ${asked.join(" and ")}. Use a file that has such rows, or correct its language columns.`,
  );
}

/** One that is headed as such, or else holds only languages, with repeats. */
function languageColumn(rows: readonly Row[], column: number, asked: readonly string[]): LanguageColumn | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1).map(({ cells }) => cells[column] ?? "");
  const tags = new Map<string, string>();
  let [start, filled, isKnown] = [rows.length, 0, false];
  for (; start > 0; start--) {
    const cell = rows[start - 1].cells[column];
    if (!cell) continue;
    if (!tags.has(cell)) {
      const known = languageOfLabel(cell, asked);
      if (!known && !CODE.test(cell)) break;
      isKnown ||= known !== undefined;
      tags.set(cell, known ?? languageTag(cell));
    }
    filled++;
  }
  const heading = top[start - 1] ?? "";
  const isHeaded = LANGUAGE_HEADING.test(foldLabel(heading));
  const isFull = filled > (rows.length - start) / 2 && filled >= start;
  if (start > top.length || !(isHeaded ? filled > 0 : isKnown && isFull && filled >= 2 * tags.size)) return undefined;
  return { column, start, heading, tags };
}
