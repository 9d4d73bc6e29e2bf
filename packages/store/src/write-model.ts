import { chmodSync, closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { checkModelPath, resolveModelPath, unwritable } from "./check-model-path.js";
import { type GlossaryRow, writeGlossary } from "./glossary-table.js";
import { APPLICATION_ID, FORMAT_VERSION, listParts, MODEL_SCHEMA, partsChecksum } from "./model-format.js";
import { describeCause, errorCode } from "./store-error.js";
import { writeValue } from "./value-table.js";

export interface ModelContents {
  /** Plain data by name, under 4 GiB each. */
  parts: Record<string, unknown>;
  glossary: Iterable<GlossaryRow>;
}

/**
 * Saves a model, whole or not at all: an earlier one survives a failure or a kill. It refuses what `checkModelPath`
 * refuses. A kill can leave a hidden draft beside the model, which the next save removes.
 */
export function writeModel(path: string, contents: ModelContents): void {
  checkModelPath(path);
  const file = resolveModelPath(path);
  const draftPrefix = `.${basename(file)}.draft-`;
  const draft = join(dirname(file), `${draftPrefix}${process.pid}-${threadId}`);
  try {
    removeAbandonedDrafts(dirname(file), draftPrefix);
    rmSync(draft, { force: true });
    try {
      writeDraft(draft, contents);
      const earlier = statSync(file, { throwIfNoEntry: false });
      if (earlier) chmodSync(draft, earlier.mode);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    const fromStorage = error instanceof Sqlite.SqliteError || (error instanceof Error && "syscall" in error);
    throw fromStorage ? unwritable(path, describeCause(error), error) : error;
  }
}

function writeDraft(draft: string, { parts, glossary }: ModelContents): void {
  const db = new Sqlite(draft);
  try {
    // A failed draft is thrown away, so it needs no journal on disk, and one flush at the end.
    db.exec("PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    db.transaction(() => {
      db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; ${MODEL_SCHEMA}`);
      for (const [name, value] of Object.entries(parts)) writeValue(db, name, value);
      db.prepare("INSERT INTO seal VALUES (?, ?)").run(partsChecksum(listParts(db)), writeGlossary(db, glossary));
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
