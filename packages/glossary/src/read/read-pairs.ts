import type { DictionaryPairs, Languages, Pair } from "../types.js";
import { chooseSheets } from "./choose-sheets.js";
import { findDelimiter, isSpaceSeparated } from "./find-delimiter.js";
import { readContent } from "./read-content.js";
import { sheetConcepts } from "./sheet-concepts.js";
import { ownHeader } from "./sheet-languages.js";
import { splitAtSpaces } from "./split-at-spaces.js";
import { splitRows, type Table } from "./split-rows.js";
import { tablePairs } from "./table-pairs.js";
import { termbasePairs } from "./termbase-pairs.js";
import { unitPairs } from "./unit-segments.js";

/**
 * Reads a dictionary, a gold list or a ranking, in file order and with its repeats. An empty file has no pairs.
 * `languages` picks the sides of a file that names its languages. Without it, and where the file has just two, the
 * source is a table's left one, or the one that TBX or TMX declares.
 */
export async function readPairs(path: string, languages: Languages = {}): Promise<DictionaryPairs> {
  const forbidden: Pair[] = [];
  return Object.defineProperty(await readAllowed(path, languages, forbidden), "forbidden", { value: forbidden });
}

async function readAllowed(path: string, languages: Languages, forbidden: Pair[]): Promise<Pair[]> {
  const content = await readContent(path, [languages.source, languages.target]);
  switch (content.kind) {
    case "workbook":
      return (ownSheets(content.sheets) ?? chooseSheets(content.sheets, languages, 2, path)).flatMap((sheet) =>
        pairsOf(sheet, languages, forbidden),
      );
    case "termbase":
      return termbasePairs(content.termbase, languages, path, forbidden);
    case "units":
      return unitPairs(content.units, languages, path).filter(({ source, target }) => source && target);
    case "entries":
      return content.entries.flatMap(({ source, targets }) => targets.map((target) => ({ source, target })));
    case "lines":
      return pairsOf(splitTable(content.text, path), languages, forbidden);
  }
}

/** A sheet of concepts has synonyms and their statuses in further columns. */
function pairsOf(table: Table, languages: Languages, forbidden: Pair[]): Pair[] {
  const header = ownHeader(table);
  if (!header) return tablePairs(table, languages, forbidden);
  const [language] = header.sides.keys();
  return termbasePairs({ concepts: sheetConcepts(table, header), language }, languages, table.place, forbidden);
}

function ownSheets(sheets: readonly Table[]): Table[] | undefined {
  const own = sheets.filter(ownHeader);
  return own.length > 0 ? own : undefined;
}

export function splitTable(text: string, path: string): Table {
  if (isSpaceSeparated(text)) return { place: path, rows: splitAtSpaces(text, path), delimiter: " " };
  const delimiter = findDelimiter(text, path) ?? "\t";
  return { place: path, rows: splitRows(text, delimiter, path), delimiter };
}
