import type { Database } from "better-sqlite3";
import type { DecisionRow, RecordRow, ReviewChanges, ReviewRows } from "./rows.js";
import {
  createSealedTable,
  type RowChange,
  readSealedRows,
  type SealedTable,
  type StoredRow,
  sealedTable,
  writeRows,
} from "./sealed-table.js";

export const DECISIONS: SealedTable = sealedTable(
  "decision",
  ["source_language", "target_language", "source", "target"],
  "status TEXT NOT NULL CHECK (status IN ('accepted', 'rejected'))",
  false,
);

export const RECORDS: SealedTable = sealedTable("record", ["kind", "name"], "json TEXT NOT NULL", true);

export const REVIEW_SCHEMA: string = DECISIONS.schema + RECORDS.schema;

export const toDecision = ([, sourceLanguage, targetLanguage, source, target, status]: StoredRow): DecisionRow =>
  ({ sourceLanguage, targetLanguage, source, target, status }) as DecisionRow;

export const toRecord = ([, kind, name, json]: StoredRow): RecordRow => ({ kind, name, json }) as RecordRow;

export function createReviewTables(db: Database): void {
  for (const table of [DECISIONS, RECORDS]) createSealedTable(db, table);
}

/** Every row, oldest first, or an error. Call it inside a transaction. */
export function readSealedReview(db: Database): ReviewRows {
  return {
    decisions: readSealedRows(db, DECISIONS).map(toDecision),
    records: readSealedRows(db, RECORDS).map(toRecord),
  };
}

/** Call it inside a transaction. */
export function writeReview(db: Database, { decisions, records }: ReviewChanges): void {
  const decided = Array.from(
    decisions,
    (row): RowChange => [[row.sourceLanguage, row.targetLanguage, row.source, row.target], row.status],
  );
  writeRows(db, DECISIONS, decided);
  writeRows(
    db,
    RECORDS,
    records.map(({ kind, name, json }) => [[kind, name], json]),
  );
}
