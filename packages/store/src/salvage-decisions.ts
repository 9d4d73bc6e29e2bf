import Sqlite, { type Database } from "better-sqlite3";
import { matchesSeal, passesChecksum, readSeal, type StoredDecision, toDecision } from "./decision-table.js";
import { LOCK_WAIT_MS } from "./model-format.js";
import type { DecisionRow } from "./rows.js";

export interface Salvage {
  readonly decisions: DecisionRow[];
  /** Whether the seal shows that none is missing. */
  readonly isComplete: boolean;
}

const PAIR = ["source_language", "target_language", "source", "target"];

function untilDamage(read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
  }
}

/** A scan ends at the first damaged page, so one is made from each end. */
function scan(db: Database, select: string, order: readonly string[]): StoredDecision[] {
  const rows: StoredDecision[] = [];
  for (const direction of ["ASC", "DESC"]) {
    const sql = `${select} ORDER BY ${order.map((column) => `${column} ${direction}`).join()}`;
    untilDamage(() => {
      for (const row of db.prepare<[], StoredDecision>(sql).raw().iterate()) rows.push(row);
    });
  }
  return rows;
}

/** The rows that pass their checksum in either copy, or that have none and are not contradicted by format 1's index. */
function trustedRows(db: Database): StoredDecision[] {
  const table = scan(db, "SELECT * FROM decision NOT INDEXED", ["rowid"]);
  const copies = scan(db, "SELECT * FROM decision INDEXED BY decision_copy", PAIR);
  const keys = scan(db, `SELECT rowid, ${PAIR.join()} FROM decision INDEXED BY sqlite_autoindex_decision_1`, PAIR);
  const indexed = new Map(keys.map((key) => [key[0], JSON.stringify(key)]));
  const isPlausible = (row: StoredDecision): boolean => {
    const key = JSON.stringify(row.slice(0, 1 + PAIR.length));
    const [position, ...texts] = row;
    return (
      texts.every((text) => typeof text === "string") &&
      ["accepted", "rejected"].includes(toDecision(row).status) &&
      (indexed.get(position) ?? key) === key
    );
  };
  const trusted = [...table, ...copies].filter((row) => passesChecksum(row) || isPlausible(row));
  return [...new Map(trusted.map((row) => [row[0], row])).values()].sort(([a], [b]) => a - b);
}

/** The decisions that can still be read from a damaged model, oldest first. Its version may be damaged, and is not used. */
export function salvageDecisions(file: string): Salvage {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true, timeout: LOCK_WAIT_MS });
  try {
    // With a writable schema, SQLite passes over tables that do not parse, and reads a file that is cut short.
    untilDamage(() => db.unsafeMode().pragma("writable_schema = ON"));
    const rows = trustedRows(db);
    let isComplete = false;
    untilDamage(() => {
      isComplete = matchesSeal(rows, readSeal(db));
    });
    return { decisions: rows.map(toDecision), isComplete };
  } finally {
    db.close();
  }
}
