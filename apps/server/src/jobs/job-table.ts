import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createPrivateDatabase, keepPrivate } from "@phrasalign/store";
import Sqlite, { type Database } from "better-sqlite3";
import { ServerError } from "../server-error.js";
import type { JobRecord, SingleRunRecord } from "./job-record.js";

/** The jobs of a data folder. Its lock keeps a second server out, and the system frees it when this one dies. */
export class JobTable {
  private readonly db: Database;

  constructor(data: string) {
    let db: Database | undefined;
    try {
      mkdirSync(join(data, "jobs"), { recursive: true, mode: 0o700 });
      keepPrivate(join(data, "jobs"));
      createPrivateDatabase(join(data, "jobs.sqlite"));
      db = new Sqlite(join(data, "jobs.sqlite"), { timeout: 0 });
      db.exec(`PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;
        CREATE TABLE IF NOT EXISTS job (id TEXT PRIMARY KEY, record TEXT NOT NULL); COMMIT`);
      this.db = db;
    } catch (cause) {
      db?.close();
      const { code, message } = cause as NodeJS.ErrnoException;
      throw code === "SQLITE_BUSY"
        ? new ServerError("DATA_IN_USE", `${data}: another server uses this folder. Stop it, or give another --data.`)
        : new ServerError("DATA_UNUSABLE", `${data}: cannot hold jobs (${message}). Give another --data.`, { cause });
    }
  }

  /** Oldest first. */
  all(): (JobRecord | SingleRunRecord)[] {
    const records = this.db.prepare<[], string>("SELECT record FROM job ORDER BY rowid").pluck().all();
    return records.map((record) => JSON.parse(record));
  }

  save(record: JobRecord): void {
    this.db
      .prepare("INSERT INTO job VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record")
      .run(record.job.id, JSON.stringify(record));
  }

  delete(id: string): void {
    this.db.prepare("DELETE FROM job WHERE id = ?").run(id);
  }

  close(): void {
    this.db.close();
  }
}
