import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { openCacheFile } from "./cache-file.js";
import { statement } from "./statement.js";
import { StoreError } from "./store-error.js";
import { deleteValue, findValue, readValue, VALUE_SCHEMA, writeValue } from "./value-table.js";

export interface CacheUsage {
  /** The size of the database, and the most that it may hold. */
  readonly bytes: number;
  readonly limit: number;
  /** The largest first. */
  readonly stages: { readonly stage: string; readonly entries: number; readonly bytes: number }[];
}

export interface StageCache {
  /** Gives `undefined` for an entry that is absent or damaged. The type is the caller's promise. */
  get<T>(stage: string, key: string): T | undefined;
  getMany<T>(stage: string, keys: readonly string[]): (T | undefined)[];
  /** Reads nothing of the entry, so it is true of a damaged one too. */
  has(stage: string, key: string): boolean;
  /** Stores or replaces an entry, which then survives a kill. Past the limit, the entries unused for longest go. */
  put(stage: string, key: string, value: unknown): void;
  putMany(stage: string, entries: readonly (readonly [key: string, value: unknown])[]): void;
  usage(): CacheUsage;
  /** The limit is kept with the cache, and holds at once. */
  setLimit(bytes: number): void;
  /** Erases the entries that were stored under this owner. */
  forget(owner: string): void;
  /** Removes every entry, and the caches of other releases in the folder. The limit stays. */
  clear(): void;
  close(): void;
}

const DEFAULT_LIMIT = 5e9;

const SCHEMA = `${VALUE_SCHEMA}
CREATE TABLE recency (
  position INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE
);
CREATE TABLE ownership (
  name TEXT PRIMARY KEY,
  owner TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE size_limit (
  bytes INTEGER NOT NULL
);`;

const BY_STAGE = `
SELECT name ->> 0 AS stage, count(*) AS entries, sum(bytes) AS bytes FROM value GROUP BY stage ORDER BY bytes DESC`;

const entryName = (stage: string, key: string): string => JSON.stringify([stage, key]);
const numberFrom = (db: Database, sql: string): number | undefined => statement<number>(db, sql).pluck().get();
const limitOf = (db: Database): number => numberFrom(db, "SELECT bytes FROM size_limit") ?? DEFAULT_LIMIT;
const sizeOf = (db: Database): number =>
  numberFrom(
    db,
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
  ) ?? 0;

function deleteEntry(db: Database, name: string): void {
  deleteValue(db, name);
  for (const table of ["recency", "ownership"]) statement(db, `DELETE FROM ${table} WHERE name = ?`).run(name);
}

function evict(db: Database): void {
  const oldest = statement<string>(db, "SELECT name FROM recency ORDER BY position LIMIT 1");
  for (const limit = limitOf(db); sizeOf(db) > limit; ) {
    const name = oldest.pluck().get();
    if (name === undefined) return;
    deleteEntry(db, name);
  }
}

/**
 * Opens the cache in a folder, which is created if need be. Several processes can share it. A damaged database is
 * replaced by an empty one. Throws `cache-unusable`, here or later, if the folder cannot be used. What is stored
 * under an `owner` serves everyone, until it is forgotten.
 */
export function openCache(directory: string, owner?: string): StageCache {
  const file = openCacheFile(directory, SCHEMA);
  /** Reading takes no write lock, so its use of an entry is recorded with the next write. */
  const used = new Set<string>();

  function write(change: (db: Database) => void): void {
    file.transact("immediate", (db) => {
      change(db);
      const touch = statement(db, "INSERT OR REPLACE INTO recency (name) SELECT name FROM value WHERE name = ?");
      for (const name of used) touch.run(name);
      evict(db);
    });
    used.clear();
  }

  function getMany<T>(stage: string, keys: readonly string[]): (T | undefined)[] {
    return file.transact("deferred", (db) =>
      keys.map((key) => {
        const found = readValue(db, entryName(stage, key));
        if (found) used.add(entryName(stage, key));
        return found?.value as T | undefined;
      }),
    );
  }

  const putMany: StageCache["putMany"] = (stage, entries) =>
    write((db) => {
      for (const [key, value] of entries) {
        const { name, checksum, bytes } = writeValue(db, entryName(stage, key), value);
        // A damaged page can swallow a row without any error, and the stage would then be recomputed on every run.
        if (findValue(db, name)?.checksum !== checksum) throw new Sqlite.SqliteError("lost entry", "SQLITE_CORRUPT");
        if (owner !== undefined) statement(db, "INSERT OR REPLACE INTO ownership VALUES (?, ?)").run(name, owner);
        // It would push out all the others, and then go itself.
        if (bytes > limitOf(db)) deleteEntry(db, name);
        used.add(name);
      }
    });

  return {
    getMany,
    putMany,
    get: <T>(stage: string, key: string): T | undefined => getMany<T>(stage, [key])[0],
    has: (stage: string, key: string): boolean =>
      file.transact("deferred", (db) => findValue(db, entryName(stage, key)) !== undefined),
    put: (stage: string, key: string, value: unknown): void => putMany(stage, [[key, value]]),
    usage: (): CacheUsage =>
      file.transact("deferred", (db) => ({
        bytes: sizeOf(db),
        limit: limitOf(db),
        stages: statement<CacheUsage["stages"][number]>(db, BY_STAGE).all(),
      })),
    setLimit: (bytes: number): void =>
      write((db) => statement(db, "INSERT OR REPLACE INTO size_limit (rowid, bytes) VALUES (1, ?)").run(bytes)),
    forget: (leaving: string): void =>
      write((db) => {
        const names = statement<string>(db, "SELECT name FROM ownership WHERE owner = ?").pluck().all(leaving);
        for (const name of names) deleteEntry(db, name);
      }),
    clear(): void {
      const limit = file.transact("deferred", limitOf);
      file.close();
      // Unlike deleting rows, this needs no room on the disk.
      for (const name of readdirSync(directory)) {
        if (/^stages-\d+\.sqlite(-journal)?$/.test(name)) rmSync(join(directory, name), { force: true });
      }
      if (limit !== DEFAULT_LIMIT) this.setLimit(limit);
    },
    close(): void {
      try {
        if (used.size > 0) write(() => {});
      } catch (error) {
        // On a full disk, the entries only look older than they are.
        if (!(error instanceof StoreError)) throw error;
      } finally {
        file.close();
      }
    },
  };
}
