// A table whose rows cannot change or go missing unnoticed. It holds what people decided, which no run can make again.
import { crc32 } from "node:zlib";
import Sqlite, { type Database } from "better-sqlite3";
import { statement } from "./statement.js";

export interface SealedTable {
  readonly name: string;
  /** The columns that name a row. They follow `position`, and its value and `checksum` follow them. */
  readonly key: readonly string[];
  /** Its index holds every column, so each row is in the file twice, on different pages. */
  readonly schema: string;
  /** Whether a row that changes stays where it is, or becomes the newest. */
  readonly keepsPlace: boolean;
}

/** A row in the order of its columns. Format 1 has no checksum. */
export type StoredRow = [position: number, ...fields: (string | number)[]];

/** A row's key, then its value: `null` removes it. */
export type RowChange = readonly [key: readonly string[], value: string | null];

/** The number of rows, and the XOR of their checksums. It shows a row that is lost altogether. */
export type Seal = [count: number, checksum: number];

export function sealedTable(name: string, key: readonly string[], value: string, keepsPlace: boolean): SealedTable {
  const schema = `
CREATE TABLE ${name} (
  position INTEGER PRIMARY KEY,
${key.map((column) => `  ${column} TEXT NOT NULL,`).join("\n")}
  ${value},
  checksum INTEGER NOT NULL
);
CREATE INDEX ${name}_copy ON ${name} (${key.join(", ")}, ${value.split(" ")[0]}, checksum);
CREATE TABLE ${name}_seal (
  count INTEGER NOT NULL,
  checksum INTEGER NOT NULL
);`;
  return { name, key, schema, keepsPlace };
}

const checksumOf = (fields: readonly unknown[]): number => crc32(JSON.stringify(fields));

export const passesChecksum = (row: StoredRow): boolean => row.at(-1) === checksumOf(row.slice(0, -1));

/** As SQLite's own error for damage, so that callers treat both alike. */
export const damagedDecisions = (): Error =>
  new Sqlite.SqliteError("its decisions fail their checks", "SQLITE_CORRUPT");

export function createSealedTable(db: Database, { name, schema }: SealedTable): void {
  db.exec(`${schema} INSERT INTO ${name}_seal VALUES (0, 0)`);
}

export function readSeal(db: Database, { name }: SealedTable): Seal {
  const seal = statement<Seal>(db, `SELECT count, checksum FROM ${name}_seal`).raw().get();
  if (!seal) throw damagedDecisions();
  return seal;
}

export function matchesSeal(rows: readonly StoredRow[], [count, checksum]: Seal): boolean {
  return rows.length === count && rows.reduce((sum, row) => (sum ^ Number(row.at(-1))) >>> 0, 0) === checksum;
}

/** The rows, oldest first, once SQLite has found that the table and its index agree. */
export function readIndexedRows(db: Database, { name }: SealedTable): StoredRow[] {
  if (db.pragma(`integrity_check(${name})`, { simple: true }) !== "ok") throw damagedDecisions();
  return db.prepare<[], StoredRow>(`SELECT * FROM ${name} ORDER BY position`).raw().all();
}

/** Every row, oldest first, or an error. Call it inside a transaction. */
export function readSealedRows(db: Database, table: SealedTable): StoredRow[] {
  const rows = readIndexedRows(db, table);
  if (!rows.every(passesChecksum) || !matchesSeal(rows, readSeal(db, table))) throw damagedDecisions();
  return rows;
}

/** Call it inside a transaction. The seal is adjusted, never computed anew, so a write cannot hide earlier damage. */
export function writeRows(db: Database, table: SealedTable, changes: Iterable<RowChange>): void {
  const { name, key: columns, keepsPlace } = table;
  const marks = columns.map(() => "?").join();
  const remove = statement<[position: number, checksum: number]>(
    db,
    `DELETE FROM ${name} WHERE (${columns.join()}) = (${marks}) RETURNING position, checksum`,
  ).raw();
  const insert = statement(db, `INSERT INTO ${name} VALUES (?, ${marks}, ?, ?)`);
  let [count, sum] = readSeal(db, table);
  let last = statement<number>(db, `SELECT max(position) FROM ${name}`).pluck().get() ?? 0;
  for (const [given, value] of changes) {
    // SQLite would give a lone surrogate back as another text than the one that was summed.
    const key = given.map((text) => text.toWellFormed());
    const removed = remove.all(key);
    for (const [, checksum] of removed) [count, sum] = [count - 1, sum ^ checksum];
    if (!value) continue;
    const fields = [keepsPlace && removed.length > 0 ? removed[0][0] : ++last, ...key, value.toWellFormed()];
    const checksum = checksumOf(fields);
    insert.run(...fields, checksum);
    [count, sum] = [count + 1, sum ^ checksum];
  }
  statement(db, `UPDATE ${name}_seal SET count = ?, checksum = ?`).run(count, sum >>> 0);
}
