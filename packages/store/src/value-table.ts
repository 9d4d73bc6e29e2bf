import { crc32 } from "node:zlib";
import type { Database } from "better-sqlite3";
import { decodeCbor, encodeCbor } from "./cbor.js";
import { byteChunks, CHUNK_BYTES, checkPlainData } from "./plain-data.js";
import { statement } from "./statement.js";
import { StoreError } from "./store-error.js";

export const VALUE_SCHEMA = `
CREATE TABLE value (
  name TEXT PRIMARY KEY,
  bytes INTEGER NOT NULL,
  checksum INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE chunk (
  name TEXT NOT NULL,
  position INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (name, position)
);`;

/** A value is decoded from one buffer, and Node 20 has none larger. */
const MAX_BYTES = 2 ** 32 - 1;

export interface ValueRow {
  name: string;
  bytes: number;
  checksum: number;
}

/** Stores or replaces a value. Call it inside a transaction. */
export function writeValue(db: Database, name: string, value: unknown): ValueRow {
  checkPlainData(value);
  deleteValue(db, name);
  const insert = statement(db, "INSERT INTO chunk VALUES (?, ?, ?)");
  const row: ValueRow = { name, bytes: 0, checksum: crc32(name) };
  for (const chunk of regroup(encodeCbor(value))) {
    if (row.bytes + chunk.length > MAX_BYTES) {
      throw new StoreError("value-unsupported", `Cannot store "${name}": it passes 4 GiB. Store it in several parts.`);
    }
    insert.run(name, row.bytes, chunk);
    row.bytes += chunk.length;
    row.checksum = crc32(chunk, row.checksum);
  }
  statement(db, "INSERT INTO value VALUES (@name, @bytes, @checksum)").run(row);
  return row;
}

export function deleteValue(db: Database, name: string): void {
  statement(db, "DELETE FROM chunk WHERE name = ?").run(name);
  statement(db, "DELETE FROM value WHERE name = ?").run(name);
}

export function findValue(db: Database, name: string): ValueRow | undefined {
  return statement<ValueRow>(db, "SELECT * FROM value WHERE name = ?").get(name);
}

export function listParts(db: Database): ValueRow[] {
  return db.prepare<[], ValueRow>("SELECT name, bytes, checksum FROM value ORDER BY name").all();
}

/** Shows a part that is lost altogether, which its own checksum cannot. */
export function partsChecksum(parts: ValueRow[]): number {
  return crc32(JSON.stringify(parts));
}

/** Gives `undefined` if the value is absent or fails its checksum. Call it inside a transaction. */
export function readValue(db: Database, name: string): { value: unknown } | undefined {
  const row = findValue(db, name);
  const bytes = row && readBytes(db, row);
  return bytes && { value: decodeCbor(bytes) };
}

/** A value's chunks, joined; undefined unless they match its length and checksum. */
export function readBytes(db: Database, row: ValueRow): Uint8Array | undefined {
  if (!Number.isInteger(row.bytes) || row.bytes < 1 || row.bytes > MAX_BYTES) return undefined;
  const bytes = Buffer.allocUnsafeSlow(row.bytes);
  const chunks = statement(db, "SELECT data FROM chunk WHERE name = ? ORDER BY position").pluck();
  let checksum = crc32(String(row.name));
  let at = 0;
  for (const chunk of chunks.iterate(row.name)) {
    if (!(chunk instanceof Uint8Array) || at + chunk.length > row.bytes) return undefined;
    bytes.set(chunk, at);
    checksum = crc32(chunk, checksum);
    at += chunk.length;
  }
  return at === row.bytes && checksum === row.checksum ? bytes : undefined;
}

/** Joins small pieces and cuts large ones. */
function* regroup(pieces: Iterable<ArrayBufferView>): Generator<Buffer> {
  let pending: Uint8Array[] = [];
  let size = 0;
  for (const piece of pieces) {
    for (const chunk of byteChunks(piece)) {
      if (size + chunk.length > CHUNK_BYTES) {
        yield Buffer.concat(pending);
        pending = [];
        size = 0;
      }
      pending.push(chunk);
      size += chunk.length;
    }
  }
  yield Buffer.concat(pending);
}
