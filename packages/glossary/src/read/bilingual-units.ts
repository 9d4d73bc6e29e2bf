import { parsePo } from "./parse-po.js";
import { tmxReader } from "./tmx-reader.js";
import type { Unit } from "./unit.js";
import { xliffReader } from "./xliff-reader.js";
import { xmlUnits } from "./xml-units.js";

const READERS = new Map([
  ["tmx", tmxReader],
  ["xliff", xliffReader],
]);

/** The units of TMX, XLIFF or PO, parsed as they are asked for. */
export function bilingualUnits(pieces: Iterable<string>, isXml: boolean, place: string): Generator<Unit> {
  return isXml ? xmlUnits(pieces, place, READERS) : parsePo(pieces, place);
}
