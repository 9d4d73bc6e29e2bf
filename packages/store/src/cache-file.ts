import { accessSync, constants, mkdirSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { createPrivateDatabase } from "./private-files.js";
import { describeCause, errorCode, StoreError } from "./store-error.js";

/** The cache's database, which is made anew whenever it is found damaged or gone. */
export interface CacheFile {
  /** Throws `cache-unusable`. `work` may be run more than once. */
  transact<T>(mode: "deferred" | "immediate", work: (db: Database) => T): T;
  close(): void;
}

/** The layout's version is in the name, so that releases with different layouts can share a folder. */
const CACHE_NAME = "stages-2.sqlite";

/** Another process may hold the lock for as long as it takes to write gigabytes. */
const LOCK_WAIT_MS = 600_000;

/** A damaged schema or header shows as a plain error or as a read-only file; permissions are checked beforehand. */
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB|ERROR|READONLY|CONSTRAINT|MISMATCH|TOOBIG)/;
const ATTEMPTS = 3;

/** Damage can leave a schema that still parses, with a renamed column, say; then no entry would ever be found. */
function ensureSchema(db: Database, schema: string): void {
  const found = db.prepare("SELECT sql || ';' FROM sqlite_schema WHERE sql NOT NULL ORDER BY rowid").pluck().all();
  if (found.length === 0) db.exec(schema);
  else if (found.join("\n") !== schema.trim()) throw new Sqlite.SqliteError("altered schema", "SQLITE_CORRUPT");
}

export function openCacheFile(directory: string, schema: string): CacheFile {
  const path = resolve(directory, CACHE_NAME);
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
    // It holds the text of documents.
    mkdirSync(resolve(directory), { recursive: true, mode: 0o700 });
    accessSync(resolve(directory), constants.W_OK | constants.X_OK);
    createPrivateDatabase(path);
    accessSync(path, constants.R_OK | constants.W_OK);
    // SQLite's default rollback journal suits few, large writes: a write-ahead log would write every byte twice.
    const opened = new Sqlite(path, { timeout: LOCK_WAIT_MS });
    db = opened;
    inode = currentInode();
    // Nothing is flushed: that is safe against a kill, and what a power cut damages is computed again.
    opened.exec("PRAGMA page_size = 16384; PRAGMA synchronous = OFF; PRAGMA secure_delete = FAST");
    if (opened.pragma("page_count", { simple: true }) === 0) opened.pragma("auto_vacuum = FULL");
    opened.transaction(ensureSchema).immediate(opened, schema);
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

  transact("deferred", () => undefined);
  return { transact, close };
}
