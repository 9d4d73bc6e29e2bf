// All that differs between the versions of the model file. A new version is one more entry in `FORMATS`.
import type { Database } from "better-sqlite3";
import { GLOSSARY_SCHEMA } from "./glossary-table.js";
import {
  createReviewTables,
  DECISIONS,
  REVIEW_SCHEMA,
  readSealedReview,
  toDecision,
  writeReview,
} from "./review-tables.js";
import type { DecisionRow, ReviewRows } from "./rows.js";
import { damagedDecisions, readIndexedRows } from "./sealed-table.js";
import { VALUE_SCHEMA } from "./value-table.js";

interface Format {
  /** The statements that every file of this format has. */
  readonly schema: string;
  /** Throws if a row is damaged or lost. */
  readReview(db: Database): ReviewRows;
  /** Turns a file of this format into one of the next. */
  upgrade?(db: Database): void;
}

const CONTENT_SCHEMA = `${VALUE_SCHEMA}${GLOSSARY_SCHEMA}
CREATE TABLE seal (
  parts_checksum INTEGER NOT NULL,
  glossary_checksum INTEGER NOT NULL
);`;

/** Format 1's decisions have no checksums, but its unique index repeats each pair. The first decision made the table. */
function readUnsealedDecisions(db: Database): DecisionRow[] {
  const listed = db.prepare("SELECT name FROM sqlite_schema WHERE tbl_name = 'decision'").pluck().all();
  if (listed.length === 0) {
    // A table that has dropped out of the schema leaves pages that belong to nothing.
    if (db.pragma("quick_check", { simple: true }) !== "ok") throw damagedDecisions();
    return [];
  }
  // SQLite still reads an index whose table is misnamed in the schema, but would not drop it with the table.
  if (!listed.includes("decision") || !listed.includes("sqlite_autoindex_decision_1")) throw damagedDecisions();
  const decisions = readIndexedRows(db, DECISIONS).map(toDecision);
  // SQLite skips the table's CHECK in a read-only file.
  if (decisions.some(({ status }) => status !== "accepted" && status !== "rejected")) throw damagedDecisions();
  return decisions;
}

/** Version 1 comes first. */
const FORMATS: readonly Format[] = [
  {
    schema: CONTENT_SCHEMA,
    readReview: (db) => ({ decisions: readUnsealedDecisions(db), records: [] }),
    upgrade(db: Database): void {
      const decisions = readUnsealedDecisions(db);
      db.exec("DROP TABLE IF EXISTS decision");
      createReviewTables(db);
      writeReview(db, { decisions, records: [] });
    },
  },
  { schema: REVIEW_SCHEMA + CONTENT_SCHEMA, readReview: readSealedReview },
];

export const FORMAT_VERSION: number = FORMATS.length;

const versionOf = (db: Database): number => db.pragma("user_version", { simple: true }) as number;

function formatOf(db: Database): Format {
  const format = FORMATS[versionOf(db) - 1];
  // The version was known when the file was opened, so it has changed since.
  if (!format) throw damagedDecisions();
  return format;
}

/** Makes the tables of the latest format. The review's come first, where a file that is cut short still has them. */
export function createTables(db: Database): void {
  createReviewTables(db);
  db.exec(`${CONTENT_SCHEMA} PRAGMA user_version = ${FORMAT_VERSION}`);
}

/** Whether the tables are those of the file's version. Damage can leave a schema that still parses. */
export function hasSoundSchema(db: Database): boolean {
  const found = db.prepare<[], string>("SELECT sql FROM sqlite_schema WHERE sql NOT NULL").pluck().all();
  const expected = formatOf(db).schema.split(";").slice(0, -1);
  const others = found.filter((sql) => !expected.includes(`\n${sql}`));
  // Format 1 may have a table of decisions, which its upgrade makes anew.
  const isOptional = (sql: string): boolean => versionOf(db) === 1 && sql.startsWith("CREATE TABLE decision (");
  return found.length - others.length === expected.length && others.every(isOptional);
}

/** Throws `SQLITE_CORRUPT` if a row is damaged or lost. Call it inside a transaction. */
export function readReview(db: Database): ReviewRows {
  return formatOf(db).readReview(db);
}

/** Brings a file to the latest format. Call it inside the transaction that writes, so that a kill undoes both. */
export function upgrade(db: Database): void {
  for (let version = versionOf(db); version < FORMAT_VERSION; version++) {
    formatOf(db).upgrade?.(db);
    db.pragma(`user_version = ${version + 1}`);
  }
}
