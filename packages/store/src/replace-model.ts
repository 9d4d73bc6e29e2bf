import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import Sqlite, { type Database } from "better-sqlite3";
import { createTables } from "./formats.js";
import { APPLICATION_ID } from "./model-format.js";
import { createPrivateDatabase, keepDatabasePrivate, keepPrivate } from "./private-files.js";
import { errorCode } from "./store-error.js";

const COPY_MARK = ".damaged-";

/** Keeps a damaged model and its journal under a new name, which it gives. They are on disk when this returns. */
export function copyDamaged(file: string): string {
  const copy = `${file}${COPY_MARK}${Date.now()}`;
  for (const suffix of existsSync(`${file}-journal`) ? ["", "-journal"] : [""]) {
    copyFileSync(file + suffix, copy + suffix, constants.COPYFILE_EXCL);
    keepPrivate(copy + suffix);
    flush(copy + suffix);
  }
  return copy;
}

/** Makes a model, its journal and its damaged copies their owner's alone. */
export function keepModelPrivate(file: string): void {
  keepDatabasePrivate(file);
  for (const name of readdirSync(dirname(file))) {
    if (name.startsWith(basename(file) + COPY_MARK)) keepPrivate(join(dirname(file), name));
  }
}

/** Through a hidden draft. A kill can leave it beside the model, and the next such save removes it. */
export function replaceModel(file: string, fill: (db: Database) => void): void {
  const draftPrefix = `.${basename(file)}.draft-`;
  const draft = join(dirname(file), `${draftPrefix}${process.pid}-${threadId}`);
  removeAbandonedDrafts(dirname(file), draftPrefix);
  rmSync(draft, { force: true });
  try {
    writeDraft(draft, fill);
    // SQLite would apply the journal of an earlier file to the new one.
    rmSync(`${file}-journal`, { force: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writeDraft(draft: string, fill: (db: Database) => void): void {
  createPrivateDatabase(draft);
  const db = new Sqlite(draft);
  try {
    // A failed draft is thrown away, so it needs no journal on disk, and one flush at the end.
    db.exec(
      "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
    );
    db.transaction(() => {
      db.pragma(`application_id = ${APPLICATION_ID}`);
      createTables(db);
      fill(db);
    })();
  } finally {
    db.close();
  }
  flush(draft);
}

function flush(path: string): void {
  const descriptor = openSync(path, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function removeAbandonedDrafts(folder: string, prefix: string): void {
  for (const name of readdirSync(folder)) {
    const pid = name.startsWith(prefix) ? /^(\d+)-\d+$/.exec(name.slice(prefix.length))?.[1] : undefined;
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}
