import type { Concept, Termbase } from "../concepts.js";
import { GlossaryError } from "../glossary-error.js";
import type { Languages, Pair } from "../types.js";
import { chooseSheets } from "./choose-sheets.js";
import { joinRows, withUniqueIds } from "./concept-ids.js";
import { plainSegment } from "./plain-segment.js";
import { type Content, readContent } from "./read-content.js";
import { splitTable } from "./read-pairs.js";
import { sheetConcepts, uneditedIds } from "./sheet-concepts.js";
import { bothLanguages, sheetHeader } from "./sheet-languages.js";
import type { Table } from "./split-rows.js";
import { tablePairs } from "./table-pairs.js";
import { unitSegments } from "./unit-segments.js";

/**
 * Reads every concept of a TBX file, a sheet or any other glossary, in all its languages and with all its fields.
 * `languages` names the sides of a file that does not name them itself. Throws `EMPTY_INPUT` if there is no term.
 */
export async function readTermbase(path: string, languages: Languages = {}): Promise<Termbase> {
  const termbase = termbaseOf(await readContent(path, [languages.source, languages.target]), languages, path);
  if (termbase.concepts.some(({ terms }) => terms.length > 0)) {
    return { ...termbase, concepts: withUniqueIds(termbase.concepts) };
  }
  throw new GlossaryError("EMPTY_INPUT", `${path}: no terms found. Put a term and its translations on each line.`);
}

function termbaseOf(content: Content, languages: Languages, path: string): Termbase {
  switch (content.kind) {
    case "termbase":
      return content.termbase;
    case "entries": {
      const pairs = content.entries.flatMap(({ source, targets }) => targets.map((target) => ({ source, target })));
      return pairTermbase(pairs, languages, path);
    }
    case "units": {
      const { languages: named, segments } = unitSegments(content.units, languages, path);
      const pairs = [...segments].map(({ source, target }) => plainSegment(source, target));
      const sides = { source: named.source ?? languages.source, target: named.target ?? languages.target };
      return pairTermbase(
        pairs.filter(({ source, target }) => source && target),
        sides,
        path,
      );
    }
    case "workbook":
      return sheetsTermbase(content.sheets, languages, path);
    case "lines":
      return sheetsTermbase([splitTable(content.text, path)], languages, path);
  }
}

function sheetsTermbase(sheets: readonly Table[], languages: Languages, path: string): Termbase {
  const headed = sheets.flatMap((sheet) => {
    try {
      const header = sheetHeader(sheet, languages);
      return header ? [{ sheet, header }] : [];
    } catch (error) {
      // A page of notes may seem to have half a header. If it is all there is, reading its pairs tells what it lacks.
      if (error instanceof GlossaryError && error.code === "MISSING_COLUMN") return [];
      throw error;
    }
  });
  if (headed.length === 0) {
    const chosen = sheets.length > 1 ? chooseSheets(sheets, languages, 2, path) : sheets;
    return pairTermbase(
      chosen.flatMap((sheet) => tablePairs(sheet, languages)),
      languages,
      path,
    );
  }
  const [language] = headed[0].header.sides.keys();
  const concepts = joinRows(headed.flatMap(({ sheet, header }) => sheetConcepts(sheet, header)));
  const exported = headed.map(({ sheet, header }) => uneditedIds(sheet, header)).filter((ids) => ids !== undefined);
  return { concepts, language, ...(exported.length > 0 && { unedited: exported.flat() }) };
}

/** A concept for each pair: a list does not say which translations of a term are synonyms. */
function pairTermbase(pairs: readonly Pair[], languages: Languages, path: string): Termbase {
  if (pairs.length === 0) return { concepts: [] };
  const { source, target } = bothLanguages(languages, path);
  const concepts = pairs.map(
    (pair): Concept => ({
      id: "",
      terms: [
        { language: source, text: pair.source },
        { language: target, text: pair.target },
      ],
    }),
  );
  return { concepts, language: source };
}
