import { GlossaryError } from "./glossary-error.js";
import { foldLabel, languageCode, languageOfLabel } from "./language-label.js";
import type { Row } from "./split-rows.js";
import type { Languages } from "./types.js";

/** How many rows of title may stand above a header. */
const MAX_TITLE_ROWS = 8;

const SOURCE_HEADING =
  /^((source|src) ?(terms?|text|word|phrase)?|terms?|terme( source)?|termino|begriff|word|phrase|original|quelle|origen)$/;
const TARGET_HEADING =
  /^((target|tgt|trg) ?(terms?|text|word|phrase)?|translations?|(terme )?cible|traduction|traduccion|ubersetzung|ziel|destino)$/;

export interface Header {
  /** Its place among the rows. */
  index: number;
  /** The columns headed as source and as target; -1 for none. */
  source: number;
  target: number;
  /** Language code → its first column. */
  languages: Map<string, number>;
}

export interface Columns {
  source: number;
  target: number;
  languages: Languages;
}

/** The first row that names two sides. One side is not enough: `source → source` and `English → anglais` are pairs. */
export function findHeader(rows: readonly Row[], wanted: Languages): Header | undefined {
  const asked = [wanted.source, wanted.target].flatMap((language) => (language ? [languageCode(language)] : []));
  for (const [index, { cells }] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const headings = cells.map((cell) => foldLabel(cell.replace(/^#|\(.*\)$|:$/g, "")));
    const source = headings.findIndex((heading) => SOURCE_HEADING.test(heading));
    const target = headings.findIndex((heading) => TARGET_HEADING.test(heading));
    const languages = new Map<string, number>();
    for (const [column, cell] of cells.entries()) {
      const hasRole = column === source || column === target;
      const code = languageOfLabel(hasRole ? (/\((.*)\)$/.exec(cell)?.[1] ?? "") : cell, asked);
      if (code && !languages.has(code)) languages.set(code, column);
    }
    // English "it" is German "es".
    if (cells.join() === "it,es" && !asked.includes("it")) continue;
    if (languages.size > 1 || (source >= 0 && target >= 0)) return { index, source, target, languages };
  }
  return undefined;
}

/** Columns by the wanted languages where the header names languages, else by their headings. */
export function headedColumns(header: Header, wanted: Languages, place: string): Columns {
  const codes = [...header.languages.keys()];
  const hasRoles = header.source >= 0 && header.target >= 0;
  if (codes.length < 2 || (hasRoles && !wanted.source && !wanted.target)) {
    const codeAt = (column: number): string | undefined => codes.find((code) => header.languages.get(code) === column);
    const { source, target } = header;
    return { source, target, languages: { source: codeAt(source), target: codeAt(target) } };
  }

  const [from, to] = [wanted.source, wanted.target].map((language) => language && languageCode(language));
  const missing = [from, to].find((code) => code && !codes.includes(code));
  if (missing) {
    throw new GlossaryError(
      "LANGUAGE_NOT_IN_FILE",
      `${place}: no column for "${missing}", only for ${codes.join(", ")}. Use a file that has this language, or correct its header.`,
    );
  }
  if (codes.length > 2 && !(from && to)) {
    throw new GlossaryError(
      "AMBIGUOUS_COLUMNS",
      `${place}: columns for ${codes.join(", ")} found. Give the source and the target language, or keep two of the columns.`,
    );
  }
  const others = codes.filter((code) => code !== from && code !== to);
  const languages = { source: from || others.shift(), target: to || others.shift() };
  const columnOf = (code: string = ""): number => header.languages.get(code) ?? -1;
  return { source: columnOf(languages.source), target: columnOf(languages.target), languages };
}

/** With no header, the first two columns that hold words: empty columns and row numbers are passed over. */
export function wordColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  const columns: number[] = [];
  for (let column = 0; column < width && columns.length < 2; column++) {
    if (rows.some(({ cells }) => /[^\d.,]/.test(cells[column] ?? ""))) columns.push(column);
  }
  return columns;
}
