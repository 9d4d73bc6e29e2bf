import type { Termbase } from "../concepts.js";
import { GlossaryError } from "../glossary-error.js";
import { languageTag } from "./language-label.js";
import { LIMITS } from "./limits.js";
import { isConceptLines, parseConceptLines } from "./parse-concept-lines.js";
import { isJsonLines, parseJsonLines, type Targets } from "./parse-json-lines.js";
import { readBytes } from "./read-bytes.js";
import type { Table } from "./split-rows.js";
import type { Unit } from "./unit.js";

export type Content =
  | { kind: "workbook"; sheets: Table[] }
  | { kind: "termbase"; termbase: Termbase }
  /** XLIFF or PO. */
  | { kind: "units"; units: Generator<Unit> }
  | { kind: "entries"; entries: Targets[] }
  /** A table or a list, which a dictionary and a list of terms split differently. */
  | { kind: "lines"; text: string };

const ZIP_SIGNATURE = "PK\u0003\u0004";

/** A declaration, a comment or a known root. A list may well start with a term such as `<br>`. */
export const XML_START = /^\s*<(\?xml\s|!--|!DOCTYPE\s|(\w+:)?(martif|tbx|tmx|xliff)[\s>])/i;

const isXliff = (xml: string): boolean => /<(?:\w+:)?(martif|tbx|tmx|xliff)[\s>]/i.exec(xml)?.[1] === "xliff";

/** Whether the first line that is no comment starts a gettext message. */
export const isPo = (text: string): boolean => /^msg(id|ctxt)\s+"/.test(/^[ \t]*([^#\s].*)/m.exec(text)?.[1] ?? "");

export const isWorkbook = (bytes: Buffer): boolean =>
  bytes.toString("latin1", 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE;

/** Reads a file in the format that its content shows, whatever its name. Only that format's parser is loaded. */
export async function readContent(path: string, languages: readonly (string | undefined)[]): Promise<Content> {
  const bytes = await readBytes(path);
  if (isWorkbook(bytes)) {
    const { parseWorkbook } = await import("./parse-workbook.js");
    return { kind: "workbook", sheets: parseWorkbook(bytes, path) };
  }
  const text = [...(await piecesOf(bytes, path, languages))].join("").replace(/\r\n?/g, "\n");
  const isXml = XML_START.test(text);
  if (isXml ? isXliff(text) : isPo(text)) {
    const { bilingualUnits } = await import("./bilingual-units.js");
    return { kind: "units", units: bilingualUnits([text], isXml, path) };
  }
  if (isXml) {
    const { parseTermbase } = await import("./parse-termbase.js");
    return { kind: "termbase", termbase: parseTermbase(text, path) };
  }
  if (isConceptLines(text)) return { kind: "termbase", termbase: parseConceptLines(text, path) };
  if (isJsonLines(text)) return { kind: "entries", entries: parseJsonLines(text, path) };
  checkLineLengths(text, path);
  return { kind: "lines", text: text.normalize("NFC") };
}

export async function piecesOf(
  bytes: Buffer,
  path: string,
  languages: readonly (string | undefined)[],
): Promise<Generator<string>> {
  const { DamagedTextError, decode } = await import("@phrasalign/decoding");
  try {
    const pieces = decode(
      bytes,
      languages.map((language) => language && languageTag(language)),
    );
    if (pieces) return pieces;
  } catch (cause) {
    if (!(cause instanceof DamagedTextError)) throw cause;
    throw new GlossaryError("NOT_TEXT", `${path}: cannot be read, since ${cause.message}.`, { cause });
  }
  throw new GlossaryError("NOT_TEXT", `${path}: binary data found. Save it as XLSX, or as CSV or TSV in UTF-8.`);
}

function checkLineLengths(text: string, path: string): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (end - start > LIMITS.lineCharacters) {
      throw new GlossaryError(
        "LINE_TOO_LONG",
        `${path}:${line}: longer than ${LIMITS.lineCharacters.toLocaleString("en")} characters. Put each entry on a line of its own.`,
      );
    }
    start = end + 1;
  }
}
