import {
  chmodSync,
  closeSync,
  copyFileSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import Sqlite, { type Database } from "better-sqlite3";
import { checkModelPath, resolveModelPath, unwritable } from "./check-model-path.js";
import { commit, explained, withModel } from "./connect-model.js";
import { readDecisions, writeDecisions } from "./decision-table.js";
import { writeGlossary } from "./glossary-table.js";
import { APPLICATION_ID, FORMAT_VERSION, listParts, MODEL_SCHEMA, partsChecksum } from "./model-format.js";
import type { DecisionRow, GlossaryRow } from "./rows.js";
import { describeCause, errorCode } from "./store-error.js";
import { writeValue } from "./value-table.js";

export interface ModelContents {
  /** Plain data by name, under 4 GiB each. */
  parts: Record<string, unknown>;
  glossary: Iterable<GlossaryRow>;
}

/**
 * Saves a model, whole or not at all: an earlier one survives a failure or a kill, and its decisions are kept. It
 * refuses what `checkModelPath` refuses, and gives the decisions that the file holds.
 */
export function writeModel(path: string, contents: ModelContents): DecisionRow[] {
  checkModelPath(path);
  const file = resolveModelPath(path);
  try {
    const exists = !isNew(file);
    if (exists && isSound(file)) return rewrite(file, contents);
    const decisions = exists ? salvageDecisions(file) : [];
    replace(file, contents, decisions);
    return decisions;
  } catch (error) {
    const fromStorage = error instanceof Sqlite.SqliteError || (error instanceof Error && "syscall" in error);
    throw fromStorage ? unwritable(path, describeCause(error), error) : error;
  }
}

/** The decisions that a save to this path would keep, if none is made meanwhile. */
export function keptDecisions(path: string): DecisionRow[] {
  return isNew(path) ? [] : (unlessDamaged(path, readDecisions) ?? []);
}

const isNew = (file: string): boolean => !statSync(file, { throwIfNoEntry: false })?.size;

/** Gives `undefined` if the model is too damaged for `read`. */
function unlessDamaged<T>(file: string, read: (db: Database) => T): T | undefined {
  try {
    return explained(file, () => withModel(file, read));
  } catch (error) {
    if (errorCode(error) === "model-damaged") return undefined;
    throw error;
  }
}

function isSound(file: string): boolean {
  const check = (db: Database): boolean => {
    readDecisions(db);
    const tables = db.prepare(
      "SELECT sql || ';' FROM sqlite_schema WHERE sql NOT NULL AND name != 'decision' ORDER BY rowid",
    );
    return (
      tables.pluck().all().join("\n") === MODEL_SCHEMA.trim() && db.pragma("integrity_check", { simple: true }) === "ok"
    );
  };
  return unlessDamaged(file, check) ?? false;
}

/** If they cannot be read, a copy of the file is kept for SQLite's recovery tools. */
function salvageDecisions(file: string): DecisionRow[] {
  const decisions = unlessDamaged(file, readDecisions);
  if (!decisions) copyFileSync(file, `${file}.damaged-${Date.now()}`);
  return decisions ?? [];
}

function fill(db: Database, { parts, glossary }: ModelContents): void {
  for (const [name, value] of Object.entries(parts)) writeValue(db, name, value);
  db.prepare("INSERT INTO seal VALUES (?, ?)").run(partsChecksum(listParts(db)), writeGlossary(db, glossary));
}

/** In place, under SQLite's lock, so that a decision that is made meanwhile is not lost. */
function rewrite(file: string, contents: ModelContents): DecisionRow[] {
  return withModel(file, (db) =>
    commit(db, () => {
      db.exec("DELETE FROM chunk; DELETE FROM value; DELETE FROM glossary; DELETE FROM seal");
      fill(db, contents);
      return readDecisions(db);
    }),
  );
}

/** Through a hidden draft. A kill can leave it beside the model, and the next such save removes it. */
function replace(file: string, contents: ModelContents, decisions: readonly DecisionRow[]): void {
  const draftPrefix = `.${basename(file)}.draft-`;
  const draft = join(dirname(file), `${draftPrefix}${process.pid}-${threadId}`);
  removeAbandonedDrafts(dirname(file), draftPrefix);
  rmSync(draft, { force: true });
  try {
    writeDraft(draft, contents, decisions);
    const earlier = statSync(file, { throwIfNoEntry: false });
    if (earlier) chmodSync(draft, earlier.mode);
    // SQLite would apply the journal of an earlier file to the new one.
    rmSync(`${file}-journal`, { force: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writeDraft(draft: string, contents: ModelContents, decisions: readonly DecisionRow[]): void {
  const db = new Sqlite(draft);
  try {
    // A failed draft is thrown away, so it needs no journal on disk, and one flush at the end.
    db.exec(
      "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
    );
    db.transaction(() => {
      db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; ${MODEL_SCHEMA}`);
      fill(db, contents);
      writeDecisions(db, decisions);
    })();
  } finally {
    db.close();
  }
  const descriptor = openSync(draft, "r+");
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
