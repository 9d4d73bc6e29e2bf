import { hash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { GlossaryError } from "../glossary-error.js";
import type { Languages, Memory, Segment } from "../types.js";
import { chooseSheets } from "./choose-sheets.js";
import { findDelimiter } from "./find-delimiter.js";
import { LIMITS } from "./limits.js";
import { plainSegment } from "./plain-segment.js";
import { checkSize, readBytes } from "./read-bytes.js";
import { isPo, isWorkbook, piecesOf, XML_START } from "./read-content.js";
import { splitRows, type Table } from "./split-rows.js";
import { tableSegments } from "./table-pairs.js";
import { unitSegments } from "./unit-segments.js";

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
  return { languages: read[0]?.languages ?? {}, segments: read.flatMap(({ segments }) => segments) };
}

async function asWritten(bytes: Buffer, place: string, wanted: Languages): Promise<Memory> {
  if (isWorkbook(bytes)) {
    const { parseWorkbook } = await import("./parse-workbook.js");
    return tablesMemory(chooseSheets(parseWorkbook(bytes, place), wanted, 2, place), wanted);
  }
  const rest = await piecesOf(bytes, place, [wanted.source, wanted.target]);
  const start: string = rest.next().value ?? "";
  function* pieces(): Generator<string> {
    yield start;
    yield* rest;
  }
  if (XML_START.test(start) || isPo(start)) {
    const { bilingualUnits } = await import("./bilingual-units.js");
    return unitSegments(bilingualUnits(pieces(), XML_START.test(start), place), wanted, place);
  }
  checkSize(bytes.length, place, LIMITS.memoryTableBytes);
  const text = [...pieces()].join("").replace(/\r\n?/g, "\n");
  const delimiter = findDelimiter(text, place) ?? "\t";
  return tablesMemory([{ place, rows: splitRows(text, delimiter, place), delimiter }], wanted);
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
