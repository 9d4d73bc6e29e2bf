import { closeSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Database } from "better-sqlite3";
import { GLOSSARY_SCHEMA } from "./glossary-table.js";
import { VALUE_SCHEMA, type ValueRow } from "./value-table.js";

/** "PHAL" in ASCII. */
export const APPLICATION_ID = 0x5048414c;
export const FORMAT_VERSION = 1;

export const MODEL_SCHEMA = `${VALUE_SCHEMA}${GLOSSARY_SCHEMA}
CREATE TABLE seal (
  parts_checksum INTEGER NOT NULL,
  glossary_checksum INTEGER NOT NULL
);`;

/** Offsets in the header of a SQLite file. */
const USER_VERSION_AT = 60;
const APPLICATION_ID_AT = 68;

/**
 * The format version of a model, or `undefined` for any other file. It reads the header itself, since SQLite will not
 * open a damaged file, and may write beside a foreign one.
 */
export function readFormatVersion(path: string): number | undefined {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return header.readUInt32BE(APPLICATION_ID_AT) === APPLICATION_ID ? header.readUInt32BE(USER_VERSION_AT) : undefined;
}

export function listParts(db: Database): ValueRow[] {
  return db.prepare<[], ValueRow>("SELECT name, bytes, checksum FROM value ORDER BY name").all();
}

/** Shows a part that is lost altogether, which its own checksum cannot. */
export function partsChecksum(parts: ValueRow[]): number {
  return crc32(JSON.stringify(parts));
}
