import { realpathSync, statSync } from "node:fs";
import Sqlite, { type Database } from "better-sqlite3";
import { commit, connectModel, damaged, explained } from "./connect-model.js";
import { readReview, upgrade } from "./formats.js";
import { keepDatabasePrivate } from "./private-files.js";
import { writeReview } from "./review-tables.js";
import type { DecisionChange, ReviewChanges, ReviewRows } from "./rows.js";
import { describeCause, StoreError } from "./store-error.js";

/** What a model's file holds now. */
export interface News extends ReviewRows {
  readonly edition: number;
}

/** A model's decisions, open for change. Any number of processes may hold them, also while the model is saved again. */
export interface DecisionFile {
  /** All or none of the changes are made, and they are on disk when this returns. Throws `model-unwritable`, or `model-damaged` rather than write to damaged decisions. */
  write(changes: readonly DecisionChange[]): void;
  /** As `write`, for changes that depend on the file: nobody else can write between `plan`'s call of `news` and them. */
  update(plan: () => ReviewChanges): void;
  /** Undefined if nobody else has written since the last call. */
  news(): News | undefined;
  close(): void;
}

/** Each call throws what `openModel` does. */
export function openDecisions(path: string): DecisionFile {
  let open: { db: Database; inode: bigint; version?: unknown; verified?: unknown } | undefined;

  function close(): void {
    open?.db.close();
    open = undefined;
  }

  /** Somebody may have put another file in the model's place. */
  function connection(): NonNullable<typeof open> {
    const inode = statSync(path, { bigint: true }).ino;
    if (open?.inode !== inode) close();
    if (open) return open;
    open = { db: connectModel(path), inode };
    keepDatabasePrivate(realpathSync(path));
    return open;
  }

  function update(plan: () => ReviewChanges): void {
    const current = explained(path, connection);
    const { db } = current;
    try {
      commit(db, () => {
        const changes = plan();
        // SQLite's `data_version` changes when another connection writes, so most writes need no check.
        const version = db.pragma("data_version", { simple: true });
        if (version !== current.verified) readReview(db);
        current.verified = version;
        upgrade(db);
        writeReview(db, changes);
      });
    } catch (cause) {
      if (!(cause instanceof Sqlite.SqliteError)) throw cause;
      if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(cause.code)) throw damaged(path, cause.message, cause);
      const remedy = "Check that you can write to the model and its folder, and that the disk has room.";
      const message = `${path}: the decision was not saved (${describeCause(cause)}). ${remedy}`;
      throw new StoreError("model-unwritable", message, { cause });
    }
  }

  function news(): News | undefined {
    // Inside `update`, the connection that holds the lock is the one to ask.
    const current = open?.db.inTransaction ? open : connection();
    const { db } = current;
    const version = db.pragma("data_version", { simple: true });
    if (version === current.version) return undefined;
    const found = db.transaction(() => ({
      edition: db.prepare("SELECT parts_checksum FROM seal").pluck().get() as number,
      ...readReview(db),
    }))();
    current.version = version;
    current.verified = version;
    return found;
  }

  return {
    write: (decisions) => update(() => ({ decisions, records: [] })),
    update,
    news: () => explained(path, news),
    close,
  };
}
