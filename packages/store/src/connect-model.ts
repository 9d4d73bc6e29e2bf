import { statSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { FORMAT_VERSION } from "./formats.js";
import { LOCK_WAIT_MS, readFormatVersion } from "./model-format.js";
import { describeCause, errorCode, StoreError } from "./store-error.js";

/**
 * A connection may write even if its caller only reads, since it must roll back what a killed process left half
 * done. SQLite opens a protected file for reading alone.
 */
export function connectModel(path: string): Database {
  const version = statSync(path).isFile() ? readFormatVersion(path) : undefined;
  if (version === undefined) {
    throw new StoreError("model-foreign", `${path}: not a phrasalign model. Name a file saved by "align --model".`);
  }
  if (version > FORMAT_VERSION) {
    throw new StoreError(
      "model-too-new",
      `${path}: the model has the newer format ${version}, and this release reads ${FORMAT_VERSION}. Upgrade phrasalign.`,
    );
  }
  if (version < 1) throw damaged(path, "it has no format version");
  return new Sqlite(resolve(path), { fileMustExist: true, timeout: LOCK_WAIT_MS });
}

export function withModel<T>(path: string, use: (db: Database) => T): T {
  const db = connectModel(path);
  try {
    return use(db);
  } finally {
    db.close();
  }
}

/** Runs `work` as one transaction, which is on disk when this returns. */
export function commit<T>(db: Database, work: () => T): T {
  // A commit is the removal of the journal, and only EXTRA flushes that.
  db.pragma("synchronous = EXTRA");
  return db.transaction(work).immediate();
}

export function damaged(path: string, reason: string, cause?: unknown): StoreError {
  const remedy = "Restore a copy, or align again to replace it, which keeps the decisions that can be read.";
  const message = `${path}: the model is damaged (${reason}). ${remedy}`;
  return new StoreError("model-damaged", message, { cause });
}

/** Turns the errors of the file system and of SQLite into ones that name the model. */
export function explained<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const code = errorCode(cause);
    if (code === "ENOENT" || code === "ENOTDIR") {
      const message = `${path}: no such file. Check the path, or save a model with "align --model".`;
      throw new StoreError("model-missing", message, { cause });
    }
    if (/^(E[A-Z]+$|SQLITE_(BUSY|CANTOPEN|PERM|IOERR|FULL|READONLY_))/.test(code)) {
      const message = `${path}: cannot read the model (${describeCause(cause)}). Check its permissions, and that no program locks it.`;
      throw new StoreError("model-unreadable", message, { cause });
    }
    throw cause instanceof Sqlite.SqliteError ? damaged(path, cause.message, cause) : cause;
  }
}
