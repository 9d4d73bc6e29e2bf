import type { Concept, ConceptTerm, ForeignField, LanguageSection } from "../concepts.js";
import { elementOf, type Level } from "../fields/categories.js";
import { element } from "../fields/field.js";
import { PARTS_OF_SPEECH } from "../fields/parts-of-speech.js";
import { CHECKSUM_HEADING, rowChecksum } from "../fields/row-checksum.js";
import { BETWEEN_VALUES, HEADINGS } from "../fields/sheet-columns.js";
import { GlossaryError } from "../glossary-error.js";
import { type SheetColumn, sheetColumns } from "./sheet-headings.js";
import type { SheetHeader } from "./sheet-languages.js";
import type { Row, Table } from "./split-rows.js";
import { isYes, statusOf } from "./term-status.js";

type Draft<Of> = { -readonly [Key in keyof Of]: Of[Key] };

/** A list's cell may also be a flag on the term of its language. */
const FLAG = /^(true|yes|y|x|1|false|no|n|0|-)$/i;

/** What a list of proposals tells of the documents. Its variants are inflections and slips, and no synonyms. */
const OF_DOCUMENTS =
  /^(score|doubt|signals|word links|segments|renderings|(source|target) (frequency|variants|in segment))$/;

function conceptColumns(header: Row, sides: SheetHeader["sides"]): SheetColumn[] {
  const { cells } = header;
  const isProposals = cells.includes("score") && cells.includes("source frequency");
  return sheetColumns(header, sides).filter(
    ({ column }) =>
      cells[column].toLowerCase() !== CHECKSUM_HEADING && !(isProposals && OF_DOCUMENTS.test(cells[column])),
  );
}

/** The ids whose rows are all as they were exported. Undefined for a sheet that is no export. */
export function uneditedIds({ rows }: Table, { index }: SheetHeader): string[] | undefined {
  const headings = rows[index].cells;
  const [id, checksum] = [HEADINGS.id, CHECKSUM_HEADING].map((heading) => headings.indexOf(heading));
  if (id < 0 || checksum < 0) return undefined;
  const isUnedited = new Map<string, boolean>();
  for (const { cells } of rows.slice(index + 1)) {
    isUnedited.set(cells[id], isUnedited.get(cells[id]) !== false && cells[checksum] === rowChecksum(headings, cells));
  }
  return [...isUnedited].flatMap(([name, is]) => (is ? name : []));
}

/** A concept for each row that has a term, with an empty id where the row has none. */
export function sheetConcepts({ rows, place, delimiter }: Table, { index, sides }: SheetHeader): Concept[] {
  const header = rows[index];
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const padded = { ...header, cells: Array.from({ length: width }, (_, at) => header.cells[at] ?? "") };
  const columns = conceptColumns(padded, sides);
  const groups = [...sides.keys()].map((language) => ({
    language,
    terms: columns.flatMap(({ holds, slot, column }) => {
      if (holds !== "term" || slot?.language !== language) return [];
      const details = columns.filter((each) => each.slot?.language === language && each.slot.number === slot.number);
      return [{ column, details }];
    }),
    all: columns.filter(({ slot }) => slot?.language === language),
  }));
  const ofConcept = columns.filter(({ slot }) => !slot);

  return rows.slice(index + 1).flatMap((row): Concept[] => {
    const { cells, line } = row;
    // Files joined with `cat` repeat their header.
    if (cells.every((cell, at) => cell === padded.cells[at])) return [];
    if (delimiter === "," && cells.slice(header.cells.length).some(Boolean)) {
      throw new GlossaryError(
        "AMBIGUOUS_COLUMNS",
        `${place}:${line}: ${cells.length} cells found under a header of ${header.cells.length}. Put quotes around a cell that holds a comma.`,
      );
    }
    if (cells.length === 1 && /^(#|```)/.test(cells[0])) return [];
    const terms = groups.flatMap(({ language, terms: slots, all }) => [
      ...slots.flatMap(({ column, details }) => (cells[column] ? termOf(language, cells[column], details, row) : [])),
      ...listedTerms(language, all, row),
    ]);
    if (terms.length === 0) return [];
    const concept: Draft<Concept> = { id: "", terms };
    for (const { column, holds, name } of ofConcept) {
      const value = cells[column];
      if (!value) continue;
      if (holds === "notes") concept.notes = withNotes(concept.notes, value);
      else if ((holds === "id" || holds === "subject" || holds === "definition") && !concept[holds])
        concept[holds] = value;
      else concept.fields = withField(concept.fields, name, value, "concept");
    }
    const sections = groups.flatMap(({ language, all }) => sectionOf(language, all, row));
    return [sections.length > 0 ? { ...concept, sections } : concept];
  });
}

function termOf(language: string, text: string, details: readonly SheetColumn[], { cells }: Row): ConceptTerm {
  const term: Draft<ConceptTerm> = { language, text };
  for (const { column, holds, name } of details) {
    const value = cells[column];
    if (!value) continue;
    if (holds === "partOfSpeech") term.partOfSpeech = PARTS_OF_SPEECH.get(value) ?? value;
    else if (holds === "gender" || holds === "type" || holds === "context") term[holds] = value;
    else if (holds === "notes") term.notes = withNotes(term.notes, value);
    else if (holds === "field") term.fields = withField(term.fields, name, value, "term");
    else if (holds === "doNotTranslate" && (isYes(value) || !FLAG.test(value))) term.doNotTranslate = true;
    else if (holds === "forbidden" && isYes(value)) term.status = "forbidden";
    else if (holds === "status") {
      const status = statusOf(name, value);
      if (status && term.status !== "forbidden") term.status = status;
      // TBX's category for a step of a workflow, such as "approved".
      // "accepted" is what an exported list says of every approved pair.
      if (!status && !FLAG.test(value) && value !== "accepted")
        term.fields = withField(term.fields, "processStatus", value, "term");
    }
  }
  return term;
}

function listedTerms(language: string, columns: readonly SheetColumn[], { cells }: Row): ConceptTerm[] {
  const terms: ConceptTerm[] = [];
  for (const { column, holds } of columns) {
    if ((holds !== "synonyms" && holds !== "forbidden") || !cells[column] || FLAG.test(cells[column])) continue;
    const status = holds === "synonyms" ? "admitted" : "forbidden";
    for (const text of cells[column].split(/\s*[;|；]\s*/)) if (text) terms.push({ language, text, status });
  }
  return terms;
}

function sectionOf(language: string, columns: readonly SheetColumn[], { cells }: Row): LanguageSection[] {
  const section: Draft<LanguageSection> = { language };
  for (const { column, holds } of columns) {
    const value = cells[column];
    if (value && holds === "definition" && !section.definition) section.definition = value;
    else if (value && (holds === "definition" || holds === "languageNotes"))
      section.notes = withNotes(section.notes, value);
  }
  return section.definition || section.notes ? [section] : [];
}

function withNotes(notes: readonly string[] | undefined, cell: string): string[] {
  return [...(notes ?? []), ...cell.split(BETWEEN_VALUES)];
}

function withField(
  fields: readonly ForeignField[] | undefined,
  type: string,
  cell: string,
  level: Level,
): ForeignField[] {
  return [
    ...(fields ?? []),
    ...cell.split(BETWEEN_VALUES).map((value) => element(elementOf(type, level), [value], type)),
  ];
}
