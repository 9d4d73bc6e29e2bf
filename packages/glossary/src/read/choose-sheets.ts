import { GlossaryError } from "../glossary-error.js";
import type { Languages } from "../types.js";
import { ambiguousLocales, fittingTags } from "./choose-languages.js";
import { wordColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import { askedTags, baseOf } from "./language-label.js";
import type { Table } from "./split-rows.js";

/**
 * The sheets that hold terms: those with a header, less any headed by other languages. With no header anywhere, the one
 * sheet that has `width` columns of words. Throws if several have, since one of them may be a page of notes.
 */
export function chooseSheets(sheets: readonly Table[], wanted: Languages, width: number, path: string): Table[] {
  const asked = askedTags(wanted);
  const headers = sheets.map((sheet) => findHeader(sheet.rows, wanted));
  const present = [...new Set(headers.flatMap((header) => [...(header?.languages.keys() ?? [])]))];
  // A workbook may have a sheet for each locale.
  const chosen = (tag: string): string[] => [baseOf(tag), ...fittingTags(present, tag)];
  const targets = wanted.target ? fittingTags(present, asked[asked.length - 1]) : [];
  if (targets.length > 1) throw ambiguousLocales(targets, path);
  const headed = sheets.flatMap((sheet, at) => {
    const header = headers[at];
    if (!header) return [];
    const { languages, terms } = header;
    const tags = [...languages.keys()];
    const fits =
      languages.size > 1
        ? asked.every((tag) => fittingTags(tags, tag).some((fit) => chosen(tag).includes(fit)))
        : terms.length >= width;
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
