import type { Database } from "better-sqlite3";
import type { DecisionChange, DecisionRow } from "./rows.js";

/** The first decision makes the table. */
const DECISION_SCHEMA = `
CREATE TABLE IF NOT EXISTS decision (
  position INTEGER PRIMARY KEY,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  source TEXT NOT NULL,
  target TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('accepted', 'rejected')),
  UNIQUE (source_language, target_language, source, target)
);`;

const SELECT_ROWS = `
SELECT source_language AS sourceLanguage, target_language AS targetLanguage, source, target, status
FROM decision ORDER BY position`;

const DELETE_ROW = `
DELETE FROM decision
WHERE (source_language, target_language, source, target) = (@sourceLanguage, @targetLanguage, @source, @target)`;

const PUT_ROW =
  "INSERT OR REPLACE INTO decision VALUES (NULL, @sourceLanguage, @targetLanguage, @source, @target, @status)";

/** Oldest first. */
export function readDecisions(db: Database): DecisionRow[] {
  const exists = db.prepare("SELECT 1 FROM sqlite_schema WHERE tbl_name = 'decision'").get();
  return exists ? db.prepare<[], DecisionRow>(SELECT_ROWS).all() : [];
}

/** Call it inside a transaction. */
export function writeDecisions(db: Database, changes: readonly DecisionChange[]): void {
  if (changes.length === 0) return;
  db.exec(DECISION_SCHEMA);
  const [put, remove] = [db.prepare(PUT_ROW), db.prepare(DELETE_ROW)];
  for (const change of changes) (change.status ? put : remove).run(change);
}
