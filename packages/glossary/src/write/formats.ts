import { extname } from "node:path";
import { GlossaryError } from "../glossary-error.js";
import type { BilingualGlossary } from "../types.js";

export interface Format {
  extensions: readonly string[];
  /** For a format that no extension names, the one to save it under. */
  borrowed?: string;
  /** Whether a saved file starts with a byte-order mark, without which Excel garbles accents. */
  byteOrderMark?: boolean;
  /** Whether it is unfit for a terminal. */
  binary?: boolean;
  /** A writer and its libraries are loaded only when it is used. */
  load: () => Promise<(glossary: BilingualGlossary) => string | Promise<Uint8Array>>;
}

const TABLE = {
  tsv: { extensions: [".tsv", ".tab", ".txt"], load: async () => (await import("./format-delimited.js")).formatTsv },
  csv: {
    extensions: [".csv"],
    byteOrderMark: true,
    load: async () => (await import("./format-delimited.js")).formatCsv,
  },
  xlsx: { extensions: [".xlsx"], binary: true, load: async () => (await import("./format-xlsx.js")).formatXlsx },
  jsonl: {
    extensions: [".jsonl", ".ndjson"],
    load: async () => (await import("./format-json-lines.js")).formatJsonLines,
  },
  // Translate Toolkit, and so Weblate, reads only version 2.
  tbx2: { extensions: [".tbx"], load: async () => (await import("./format-tbx.js")).formatTbx2 },
  tbx3: { extensions: [], borrowed: ".tbx", load: async () => (await import("./format-tbx.js")).formatTbx3 },
  tmx: { extensions: [".tmx"], load: async () => (await import("./format-tmx.js")).formatTmx },
  xliff: { extensions: [".xlf", ".xliff"], load: async () => (await import("./format-xliff.js")).formatXliff },
  deepl: { extensions: [], borrowed: ".tsv", load: async () => (await import("./format-deepl.js")).formatDeepl },
  moses: { extensions: [], borrowed: ".txt", load: async () => (await import("./format-moses.js")).formatMoses },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof TABLE;

export const FORMATS: Record<FormatName, Format> = TABLE;

const NAMES = Object.keys(FORMATS) as FormatName[];

/** Checks a name that a user typed, in any letter case. An extension, such as `tbx`, names its format too. */
export function formatNamed(name: string): FormatName {
  const found = NAMES.find((known) => known === name.toLowerCase()) ?? formatOfExtension(`.${name}`);
  if (found) return found;
  throw new GlossaryError(
    "UNKNOWN_FORMAT",
    `"${name}" is not a format of glossaries. Choose one of ${NAMES.join(", ")}.`,
  );
}

/** The format that a path's extension names; TSV where it has none, as for `/dev/stdout`. */
export function formatOfPath(path: string): FormatName {
  const extension = extname(path);
  const found = extension ? formatOfExtension(extension) : "tsv";
  if (found) return found;
  const known = NAMES.flatMap((name) => FORMATS[name].extensions.slice(0, 1));
  throw new GlossaryError(
    "UNKNOWN_FORMAT",
    `${path}: no format of glossaries has the extension ${extension}. Use one of ${known.join(", ")}, or name the format.`,
  );
}

function formatOfExtension(extension: string): FormatName | undefined {
  return NAMES.find((name) => FORMATS[name].extensions.includes(extension.toLowerCase()));
}

/** Bytes for XLSX, else text. Throws `UNFIT_FOR_FORMAT` where the format cannot hold so many or so few terms. */
export async function formatGlossary(glossary: BilingualGlossary, format: FormatName): Promise<string | Uint8Array> {
  return (await FORMATS[formatNamed(format)].load())(glossary);
}

/** What a saved file holds: the same, after a byte-order mark where the format needs one. */
export async function formatFile(glossary: BilingualGlossary, format: FormatName): Promise<string | Uint8Array> {
  return asSaved(await formatGlossary(glossary, format), format);
}

export function asSaved(content: string | Uint8Array, format: FormatName): string | Uint8Array {
  return FORMATS[formatNamed(format)].byteOrderMark ? `\ufeff${content}` : content;
}

/** Any table as a workbook. Its library is loaded only when it is used. */
export const xlsxOf: typeof import("./format-xlsx.js").xlsxOf = async (columns, rows) =>
  (await import("./format-xlsx.js")).xlsxOf(columns, rows);

/** With its dot. */
export function extensionOf(format: FormatName): string {
  return FORMATS[format].borrowed ?? FORMATS[format].extensions[0];
}
