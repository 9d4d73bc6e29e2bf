import type { Languages } from "../types.js";
import { askedTags, baseOf, foldLabel, languageOfLabel } from "./language-label.js";
import type { Row } from "./split-rows.js";
import { isStatusField } from "./term-status.js";

/** How many rows of title may stand above a header. */
export const MAX_TITLE_ROWS = 8;

const SOURCE_HEADING =
  /^((source|src) ?(terms?|text|string|word|phrase)?|terms?|terme( source)?|termino|begriff|word|phrase|original|quelle|origen)$/;
const TARGET_HEADING =
  /^((target|tgt|trg) ?(terms?|text|string|word|phrase)?|translations?|(terme )?cible|traduction|traduccion|ubersetzung|ziel|destino)$/;
/** Columns that tell of a term and hold none. */
const DETAIL_HEADING =
  /^((source|target) )?(id|score|rank|count|frequency|pos|part of speech|variants|examples?|context|definition|notes?|comments?|status|segments|renderings|in segment|signals|word links)$/;
/** `English term`, `term_en`. */
const TERM_WORD = /^(terms?|source|target)[ _-]|[ _-]terms?$/i;

/** First rows of a dictionary that look like two language codes: English "it" is German "es". */
const LOOKALIKES = ["it,es", "es,it"];

export interface Header {
  /** Its place among the rows. */
  index: number;
  /** The columns headed as source and as target; -1 for none. */
  source: number;
  target: number;
  /** Language tag → its first column. */
  languages: Map<string, number>;
  /** The columns whose heading is neither empty nor that of a detail, such as a score. */
  terms: number[];
}

/**
 * The first row that names two sides, or else one side beside a language or a detail. One side alone is not enough:
 * `source → source` and `English → anglais` are pairs. `alsoKnown` has further languages that it may name.
 */
export function findHeader(
  rows: readonly Row[],
  wanted: Languages,
  alsoKnown: readonly string[] = [],
): Header | undefined {
  const asked = [...askedTags(wanted), ...alsoKnown];
  let oneSided: Header | undefined;
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    // Chinese and Japanese keyboards type full-width brackets and colons.
    const cells = row.cells.map((cell) => cell.normalize("NFKC"));
    const headings = cells.map((cell) => foldLabel(cell.replace(/^#|\(.*\)$|:$/g, "")));
    if (LOOKALIKES.includes(cells.join()) && !asked.map(baseOf).includes("it")) continue;
    // A title's `Source language: | English | Target language: | French` heads no columns.
    if (headings.some((heading, at) => /\blanguages?$/.test(heading) && cells[at].endsWith(":"))) continue;

    const header = headerOf(index, cells, headings, asked);
    const roles = [header.source, header.target].filter((column) => column >= 0);
    if (header.languages.size > 1 || roles.length > 1) return header;
    const named = new Set([...roles, ...header.languages.values()]).size;
    if (named > 1 || (named > 0 && headings.some((heading) => DETAIL_HEADING.test(heading)))) oneSided ??= header;
  }
  return oneSided;
}

function headerOf(index: number, cells: string[], headings: string[], asked: readonly string[]): Header {
  const languages = new Map<string, number>();
  for (const [column, cell] of cells.entries()) {
    const hasRole = SOURCE_HEADING.test(headings[column]) || TARGET_HEADING.test(headings[column]);
    const label = hasRole ? /\((.*)\)$/.exec(cell)?.[1] : cell.replace(TERM_WORD, "");
    const code = label && !isStatusField(label.replace(/[()]/g, " ")) && languageOfLabel(label, asked);
    // `French (notes)` beside `French (Canada)` is no second locale.
    const isRemark = !hasRole && cell.endsWith(")") && [...languages.keys()].some((tag) => baseOf(tag) === code);
    if (code && !isRemark && !languages.has(code)) languages.set(code, column);
  }
  return {
    index,
    source: headings.findIndex((heading) => SOURCE_HEADING.test(heading)),
    target: headings.findIndex((heading) => TARGET_HEADING.test(heading)),
    languages,
    terms: headings.flatMap((heading, column) =>
      heading && !DETAIL_HEADING.test(heading) && !isStatusField(heading) ? [column] : [],
    ),
  };
}
