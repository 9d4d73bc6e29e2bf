import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { wordColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import { languageCode } from "./language-label.js";
import type { Table } from "./split-rows.js";

/**
 * The sheets that hold terms: those with a header, less any headed by other languages. With no header anywhere, the one
 * sheet that has `width` columns of words. Throws if several have, since one of them may be a page of notes.
 */
export function chooseSheets(sheets: readonly Table[], wanted: Languages, width: number, path: string): Table[] {
  const asked = [wanted.source, wanted.target].flatMap((language) => (language ? [languageCode(language)] : []));
  const headed = sheets.flatMap((sheet) => {
    const header = findHeader(sheet.rows, wanted);
    if (!header) return [];
    const { languages, terms } = header;
    const fits = languages.size > 1 ? asked.every((code) => languages.has(code)) : terms.length >= width;
    return [{ sheet, fits }];
  });
  const fitting = headed.filter(({ fits }) => fits).map(({ sheet }) => sheet);
  if (fitting.length > 0) return fitting;
  // Reading a sheet that does not fit tells what it lacks.
  if (headed.length > 0) return [headed[0].sheet];

  const wide = sheets.filter((sheet) => wordColumns(sheet.rows).length >= width);
  if (wide.length < 2) return wide.length > 0 ? wide : sheets.slice(0, 1);
  throw new GlossaryError(
    "AMBIGUOUS_SHEETS",
    `${path}: the terms may be on any of ${wide.map(({ place }) => place.slice(path.length)).join(", ")}. Head the right sheets "source" and "target", or delete the others.`,
  );
}
