import Sqlite, { type Database } from "better-sqlite3";
import { LOCK_WAIT_MS } from "./model-format.js";
import { pairsBeside, readPairList, type StoredPair } from "./pair-list.js";
import { DECISIONS, RECORDS, toDecision, toRecord } from "./review-tables.js";
import type { LanguagePair, ReviewRows } from "./rows.js";
import { matchesSeal, passesChecksum, readSeal, type SealedTable, type StoredRow } from "./sealed-table.js";
import { readValue } from "./value-table.js";

export interface Salvage extends ReviewRows {
  /** Whether the seals show that nothing is missing. */
  readonly isComplete: boolean;
}

function untilDamage<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    return undefined;
  }
}

function withDamaged<Value>(file: string, read: (db: Database) => Value): Value {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true, timeout: LOCK_WAIT_MS });
  try {
    // With a writable schema, SQLite passes over tables that do not parse, and reads a file that is cut short.
    untilDamage(() => db.unsafeMode().pragma("writable_schema = ON"));
    return read(db);
  } finally {
    db.close();
  }
}

/** A scan ends at the first damaged page, so one is made from each end. */
function scan(db: Database, select: string, order: readonly string[]): StoredRow[] {
  const rows: StoredRow[] = [];
  for (const direction of ["ASC", "DESC"]) {
    const sql = `${select} ORDER BY ${order.map((column) => `${column} ${direction}`).join()}`;
    untilDamage(() => {
      for (const row of db.prepare<[], StoredRow>(sql).raw().iterate()) rows.push(row);
    });
  }
  return rows;
}

/** The rows that pass their checksum in either copy, or that are plausible without one. */
function trustedRows(db: Database, { name, key }: SealedTable, isPlausible?: (row: StoredRow) => boolean): StoredRow[] {
  const table = scan(db, `SELECT * FROM ${name} NOT INDEXED`, ["rowid"]);
  const copies = scan(db, `SELECT * FROM ${name} INDEXED BY ${name}_copy`, key);
  const trusted = [...table, ...copies].filter((row) => passesChecksum(row) || isPlausible?.(row));
  return [...new Map(trusted.map((row) => [row[0], row])).values()].sort(([a], [b]) => a - b);
}

/** A decision of format 1 is believed unless that format's index contradicts it. */
function plausibleInFormat1(db: Database): (row: StoredRow) => boolean {
  const { key } = DECISIONS;
  const keys = scan(db, `SELECT rowid, ${key.join()} FROM decision INDEXED BY sqlite_autoindex_decision_1`, key);
  const indexed = new Map(keys.map((row) => [row[0], JSON.stringify(row)]));
  return (row) => {
    const own = JSON.stringify(row.slice(0, 1 + key.length));
    const [position, ...texts] = row;
    return (
      texts.every((text) => typeof text === "string") &&
      ["accepted", "rejected"].includes(toDecision(row).status) &&
      (indexed.get(position) ?? own) === own
    );
  };
}

/** What can still be read of a damaged model's review, oldest first. Its version may be damaged, and is not used. */
export function salvageReview(file: string): Salvage {
  return withDamaged(file, (db) => {
    const [decisions, records] = [trustedRows(db, DECISIONS, plausibleInFormat1(db)), trustedRows(db, RECORDS)];
    const isComplete = untilDamage(
      () => matchesSeal(decisions, readSeal(db, DECISIONS)) && matchesSeal(records, readSeal(db, RECORDS)),
    );
    return { decisions: decisions.map(toDecision), records: records.map(toRecord), isComplete: isComplete ?? false };
  });
}

/**
 * Hands `keep` the parts of each pair but `saved` that is whole in a damaged model. `lost` is undefined if the list of
 * pairs cannot be read.
 */
export function salvagePairs(
  file: string,
  saved: LanguagePair | undefined,
  keep: (name: string, value: unknown) => void,
): { whole: StoredPair[]; lost?: StoredPair[] } {
  return withDamaged(file, (db) => {
    const listed = saved ? untilDamage(() => readPairList(db)) : [];
    if (!listed) return { whole: [] };
    const others = pairsBeside(listed, saved);
    const whole = others.filter(({ prefix, parts }) =>
      parts.every((name) => {
        const found = untilDamage(() => readValue(db, prefix + name));
        if (found) keep(prefix + name, found.value);
        return found;
      }),
    );
    return { whole, lost: others.filter((pair) => !whole.includes(pair)) };
  });
}
