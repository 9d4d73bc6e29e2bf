import { hash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { GlossaryError } from "../glossary-error.js";
import type { Languages, Memory, Segment } from "../types.js";
import { fittingTags } from "./choose-languages.js";
import { chooseSheets } from "./choose-sheets.js";
import { findDelimiter } from "./find-delimiter.js";
import { languageTag } from "./language-label.js";
import { LIMITS } from "./limits.js";
import { plainSegment } from "./plain-segment.js";
import { checkSize, readBytes } from "./read-bytes.js";
import { isPo, isWorkbook, piecesOf, XML_START } from "./read-content.js";
import { rowBlocks } from "./row-blocks.js";
import type { Delimiter, Table } from "./split-rows.js";
import { tableSegments } from "./table-pairs.js";
import type { Unit } from "./unit.js";
import { unitSegments } from "./unit-segments.js";

/** A title and a header lie within so many rows. */
const HEAD_ROWS = 100;

function unpacked(bytes: Buffer, place: string): Buffer {
  if (bytes.toString("latin1", 0, 2) !== "\x1f\x8b") return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.memoryBytes });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
      checkSize(Infinity, place, LIMITS.memoryBytes);
    throw new GlossaryError("FILE_UNREADABLE", `${place}: is a damaged gzip file. Fetch it again.`, { cause });
  }
}

function tablesMemory(tables: readonly Table[], wanted: Languages): Memory {
  const read = tables.map((table) => ({ table, ...tableSegments(table, wanted) }));
  for (const { table, hasSpareColumn, segments } of read) {
    if (!hasSpareColumn) continue;
    throw new GlossaryError(
      "AMBIGUOUS_COLUMNS",
      `${table.place}:${segments[0]?.line ?? 1}: more than two columns of text found. Head two of them "source" and "target", or by their languages.`,
    );
  }
  const segments = read.flatMap(({ segments, unfinished }) =>
    segments.concat(unfinished).sort((a, b) => a.line - b.line),
  );
  return { languages: read[0]?.languages ?? {}, segments };
}

/** Each later block is read under the table's first rows, so that it has the same header and columns. */
function textMemory(text: string, delimiter: Delimiter, wanted: Languages, place: string): Memory {
  const blocks = rowBlocks(text, delimiter, place);
  const rows: Table["rows"] = blocks.next().value;
  const first = tablesMemory([{ place, rows, delimiter }], wanted);
  const head = rows.slice(0, HEAD_ROWS);
  function* segments(): Generator<Segment> {
    yield* first.segments;
    for (const block of blocks) {
      const more = tablesMemory([{ place, rows: head.concat(block), delimiter }], wanted);
      for (const segment of more.segments) if (segment.line >= block[0]?.line) yield segment;
    }
  }
  return { languages: first.languages, segments: segments() };
}

/** The text, and its units if it starts as TMX, XLIFF or PO. Only one of the two can be read. */
async function openText(
  bytes: Buffer,
  place: string,
  languages: readonly (string | undefined)[],
): Promise<{ pieces: Iterable<string>; units?: Generator<Unit> }> {
  const rest = await piecesOf(bytes, place, languages);
  const start: string = rest.next().value ?? "";
  const pieces = (function* all() {
    yield start;
    yield* rest;
  })();
  if (!XML_START.test(start) && !isPo(start)) return { pieces };
  const { bilingualUnits } = await import("./bilingual-units.js");
  return { pieces, units: bilingualUnits(pieces, XML_START.test(start), place) };
}

async function asWritten(bytes: Buffer, place: string, wanted: Languages): Promise<Memory> {
  if (isWorkbook(bytes)) {
    const { parseWorkbook } = await import("./parse-workbook.js");
    return tablesMemory(chooseSheets(parseWorkbook(bytes, place), wanted, 2, place), wanted);
  }
  const { units, pieces } = await openText(bytes, place, [wanted.source, wanted.target]);
  if (units) return unitSegments(units, wanted, place);
  checkSize(bytes.length, place, LIMITS.memoryTableBytes);
  const text = [...pieces].join("").replace(/\r\n?/g, "\n");
  return textMemory(text, findDelimiter(text, place) ?? "\t", wanted, place);
}

function* translated(segments: Iterable<Segment>, place: string): Generator<Segment> {
  const seen = new Set<string>();
  for (const segment of segments) {
    const { source, target } = plainSegment(segment.source, segment.target);
    if (source === target || !/\p{L}/u.test(source) || !/\p{L}/u.test(target)) continue;
    if (seen.size < seen.add(hash("sha1", `${source}\t${target}`, "binary")).size) yield { ...segment, source, target };
  }
  if (seen.size > 0) return;
  throw new GlossaryError(
    "EMPTY_INPUT",
    `${place}: no translated segments found. Fuzzy and unconfirmed ones are not read: confirm them, or use another file.`,
  );
}

/** As `readMemory`, for a file's bytes. `place` is what errors call it. */
export async function parseMemory(bytes: Buffer, place: string, wanted: Languages = {}): Promise<Memory> {
  const { languages, segments } = await asWritten(unpacked(bytes, place), place, wanted);
  return { languages, segments: translated(segments, place) };
}

/** As `readMemory`, but with every segment, also the repeated ones. One that is not finished has an empty target. */
export async function readDelivery(path: string, wanted: Languages = {}): Promise<Memory> {
  const bytes = unpacked(await readBytes(path, LIMITS.memoryBytes), path);
  const { languages, segments } = await asWritten(bytes, path, wanted);
  function* plain(): Generator<Segment> {
    for (const segment of segments) yield { ...segment, ...plainSegment(segment.source, segment.target) };
  }
  return { languages, segments: plain() };
}

/**
 * Opens TMX, XLIFF 1.2 or 2, gettext PO or a table of two columns, by its content and gzipped or not. `wanted` picks
 * the sides of a file that names its languages. A fault that lies further on is thrown when the segments reach it.
 */
export async function readMemory(path: string, wanted: Languages = {}): Promise<Memory> {
  return parseMemory(await readBytes(path, LIMITS.memoryBytes), path, wanted);
}

/**
 * A memory's segments in file order, as plain text. Those that are fuzzy, untranslated or repeated are passed over.
 * Throws a `GlossaryError` with the line of any damage, and `EMPTY_INPUT` if no segment remains.
 */
export async function* readSegments(path: string, languages: Languages = {}): AsyncGenerator<Segment> {
  yield* (await readMemory(path, languages)).segments;
}

/** The distinct texts of TMX, XLIFF or PO in one language, translated or not. With no language, those of its source. */
export async function parseLanguage(bytes: Buffer, place: string, language?: string): Promise<string[]> {
  const { units } = await openText(unpacked(bytes, place), place, [language, undefined]);
  if (!units) throw new GlossaryError("UNKNOWN_FORMAT", `${place}: no TMX, XLIFF or PO content. Export it again.`);
  const [texts, wanted] = [new Set<string>(), language && languageTag(language)];
  for (const { versions, mainLanguage } of units) {
    const labels = versions.map((version) => version.language);
    const side = wanted || mainLanguage || labels[0];
    // A side that the file does not name may be in any language.
    const at = labels.indexOf(fittingTags(labels, side)[0] ?? "");
    if (at < 0 || !versions[at].text) continue;
    const other = versions.find((version, place) => place !== at && version.text) ?? versions[at];
    texts.add(plainSegment(versions[at].text, other.text).source);
  }
  return [...texts];
}
