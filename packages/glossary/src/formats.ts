import { extname } from "node:path";
import { formatCsv, formatTsv } from "./format-delimited.js";
import { formatJsonLines } from "./format-json-lines.js";
import { GlossaryError } from "./glossary-error.js";
import type { Entry } from "./types.js";

export interface Format {
  extensions: readonly string[];
  /** Whether a saved file starts with a byte-order mark, without which Excel garbles accents. */
  byteOrderMark: boolean;
  format: (glossary: readonly Entry[]) => string;
}

export const FORMATS = {
  tsv: { extensions: [".tsv", ".tab", ".txt"], byteOrderMark: false, format: formatTsv },
  csv: { extensions: [".csv"], byteOrderMark: true, format: formatCsv },
  jsonl: { extensions: [".jsonl", ".ndjson"], byteOrderMark: false, format: formatJsonLines },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

const NAMES = Object.keys(FORMATS) as FormatName[];

/** Checks a name that a user typed, in any letter case. */
export function formatNamed(name: string): FormatName {
  const found = NAMES.find((known) => known === name.toLowerCase());
  if (found) return found;
  throw new GlossaryError("UNKNOWN_FORMAT", `"${name}" is not a format. Choose one of ${NAMES.join(", ")}.`);
}

/** The format that a path's extension names; TSV where it has none, as for `/dev/stdout`. */
export function formatOfPath(path: string): FormatName {
  const extension = extname(path).toLowerCase();
  const found = extension ? NAMES.find((name) => FORMATS[name].extensions.includes(extension)) : "tsv";
  if (found) return found;
  throw new GlossaryError(
    "UNKNOWN_FORMAT",
    `${path}: no format has the extension ${extension}. Use one of ${NAMES.map((name) => `.${name}`).join(", ")}, or name the format.`,
  );
}

export function formatGlossary(glossary: readonly Entry[], format: FormatName): string {
  return FORMATS[format].format(glossary);
}
