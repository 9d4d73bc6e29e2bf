import { crc32 } from "node:zlib";
import Sqlite, { type Database } from "better-sqlite3";
import type { DecisionChange, DecisionRow } from "./rows.js";
import { statement } from "./statement.js";

/** The index holds every column, so each decision is in the file twice, on different pages. */
export const DECISION_SCHEMA = `
CREATE TABLE decision (
  position INTEGER PRIMARY KEY,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  source TEXT NOT NULL,
  target TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('accepted', 'rejected')),
  checksum INTEGER NOT NULL
);
CREATE INDEX decision_copy ON decision (source_language, target_language, source, target, status, checksum);
CREATE TABLE decision_seal (
  count INTEGER NOT NULL,
  checksum INTEGER NOT NULL
);`;

/** A row of the table, in the order of its columns. Format 1 has no checksum. */
export type StoredDecision = [
  position: number,
  sourceLanguage: string,
  targetLanguage: string,
  source: string,
  target: string,
  status: DecisionRow["status"],
  checksum?: number,
];

/** The number of rows, and the XOR of their checksums. It shows a row that is lost altogether. */
export type Seal = [count: number, checksum: number];

const DELETE_ROW = `
DELETE FROM decision WHERE (source_language, target_language, source, target) = (?, ?, ?, ?) RETURNING checksum`;

const checksumOf = (fields: readonly unknown[]): number => crc32(JSON.stringify(fields));

export const passesChecksum = (row: StoredDecision): boolean => row.at(-1) === checksumOf(row.slice(0, -1));

export function toDecision([, sourceLanguage, targetLanguage, source, target, status]: StoredDecision): DecisionRow {
  return { sourceLanguage, targetLanguage, source, target, status };
}

/** As SQLite's own error for damage, so that callers treat both alike. */
export const damagedDecisions = (): Error =>
  new Sqlite.SqliteError("its decisions fail their checks", "SQLITE_CORRUPT");

export function createDecisionTables(db: Database): void {
  db.exec(`${DECISION_SCHEMA} INSERT INTO decision_seal VALUES (0, 0)`);
}

export function readSeal(db: Database): Seal {
  const seal = statement<Seal>(db, "SELECT count, checksum FROM decision_seal").raw().get();
  if (!seal) throw damagedDecisions();
  return seal;
}

export function matchesSeal(rows: readonly StoredDecision[], [count, checksum]: Seal): boolean {
  return rows.length === count && rows.reduce((sum, row) => (sum ^ Number(row.at(-1))) >>> 0, 0) === checksum;
}

/** The rows, oldest first, once SQLite has found that the table and its index agree. */
export function readIndexedRows(db: Database): StoredDecision[] {
  if (db.pragma("integrity_check(decision)", { simple: true }) !== "ok") throw damagedDecisions();
  return db.prepare<[], StoredDecision>("SELECT * FROM decision ORDER BY position").raw().all();
}

/** Every decision, oldest first, or an error. Call it inside a transaction. */
export function readSealedDecisions(db: Database): DecisionRow[] {
  const rows = readIndexedRows(db);
  if (!rows.every(passesChecksum) || !matchesSeal(rows, readSeal(db))) throw damagedDecisions();
  return rows.map(toDecision);
}

/** Call it inside a transaction. The seal is adjusted, never computed anew, so a write cannot hide earlier damage. */
export function writeDecisions(db: Database, changes: readonly DecisionChange[]): void {
  let [count, sum] = readSeal(db);
  let position = statement<number>(db, "SELECT max(position) FROM decision").pluck().get() ?? 0;
  for (const { sourceLanguage, targetLanguage, source, target, status } of changes) {
    // SQLite would give a lone surrogate back as another text than the one that was summed.
    const pair = [sourceLanguage, targetLanguage, source, target].map((text) => text.toWellFormed());
    for (const checksum of statement<number>(db, DELETE_ROW).pluck().all(pair)) {
      [count, sum] = [count - 1, sum ^ checksum];
    }
    if (!status) continue;
    const fields = [++position, ...pair, status];
    const checksum = checksumOf(fields);
    statement(db, "INSERT INTO decision VALUES (?, ?, ?, ?, ?, ?, ?)").run(...fields, checksum);
    [count, sum] = [count + 1, sum ^ checksum];
  }
  statement(db, "UPDATE decision_seal SET count = ?, checksum = ?").run(count, sum >>> 0);
}
