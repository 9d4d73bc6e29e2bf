import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { describeCause, errorCode, StoreError } from "./store-error.js";
import { findValue, readValue, VALUE_SCHEMA, writeValue } from "./value-table.js";

export interface StageCache {
  /** Gives `undefined` for an entry that is absent or damaged. The type is the caller's promise. */
  get<T>(stage: string, key: string): T | undefined;
  /** Stores or replaces an entry. Once this returns, the entry survives a kill. */
  put(stage: string, key: string, value: unknown): void;
  close(): void;
}

/** The layout's version is in the name, so that releases with different layouts can share a folder. */
const FILE_NAME = "stages-1.sqlite";
/** Another process may hold the lock for as long as it takes to write gigabytes. */
const LOCK_WAIT_MS = 600_000;
/** A damaged schema or header shows as a plain error or as a read-only file; permissions are checked beforehand. */
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB|ERROR|READONLY|CONSTRAINT|MISMATCH|TOOBIG)/;
const ATTEMPTS = 3;

/**
 * Opens the cache in a folder, which is created if need be. Several processes can share it. A damaged database is
 * replaced by an empty one. Throws `cache-unusable`, here or from `get` and `put`, if the folder cannot be used.
 */
export function openCache(directory: string): StageCache {
  const path = resolve(directory, FILE_NAME);
  const currentInode = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  let db: Database | undefined;
  let inode: bigint | undefined;

  function close(): void {
    db?.close();
    db = undefined;
  }

  function connect(): Database {
    // Another process may have replaced or cleared the file.
    if (db && inode === currentInode()) return db;
    close();
    mkdirSync(resolve(directory), { recursive: true });
    accessSync(resolve(directory), constants.W_OK | constants.X_OK);
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
    // SQLite's default rollback journal suits few, large writes: a write-ahead log would write every byte twice.
    const opened = new Sqlite(path, { timeout: LOCK_WAIT_MS });
    db = opened;
    inode = currentInode();
    opened.pragma("page_size = 16384");
    opened.transaction(ensureSchema).immediate(opened);
    return opened;
  }

  function discard(): void {
    // If the file is no longer the one that was opened, another process has replaced it already.
    const unchanged = inode === currentInode();
    close();
    if (unchanged) rmSync(path, { force: true });
  }

  function transact<T>(mode: "deferred" | "immediate", work: (db: Database) => T): T {
    for (let attempt = 1; ; attempt++) {
      try {
        if (attempt > 1) discard();
        const connection = connect();
        return connection.transaction(work)[mode](connection);
      } catch (error) {
        if (error instanceof StoreError) throw error;
        if (DAMAGE.test(errorCode(error)) && attempt < ATTEMPTS) continue;
        close();
        const cause = errorCode(error) === "EEXIST" ? "it is not a folder" : describeCause(error);
        throw new StoreError(
          "cache-unusable",
          `${directory}: cannot keep the cache here (${cause}). Choose a folder that you can write to, with free space.`,
          { cause: error },
        );
      }
    }
  }

  const entryName = (stage: string, key: string): string => JSON.stringify([stage, key]);
  transact("deferred", () => undefined);
  return {
    get: <T>(stage: string, key: string): T | undefined =>
      transact("deferred", (db) => readValue(db, entryName(stage, key)))?.value as T | undefined,
    put(stage: string, key: string, value: unknown): void {
      transact("immediate", (db) => {
        const { name, checksum } = writeValue(db, entryName(stage, key), value);
        // A damaged page can swallow a row without any error, and the stage would then be recomputed on every run.
        if (findValue(db, name)?.checksum !== checksum) throw new Sqlite.SqliteError("lost entry", "SQLITE_CORRUPT");
      });
    },
    close,
  };
}

/** Damage can leave a schema that still parses, with a renamed column, say; then no entry would ever be found. */
function ensureSchema(db: Database): void {
  const found = db.prepare("SELECT sql || ';' FROM sqlite_schema WHERE sql NOT NULL ORDER BY rowid").pluck().all();
  if (found.length === 0) db.exec(VALUE_SCHEMA);
  else if (found.join("\n") !== VALUE_SCHEMA.trim()) throw new Sqlite.SqliteError("altered schema", "SQLITE_CORRUPT");
}
