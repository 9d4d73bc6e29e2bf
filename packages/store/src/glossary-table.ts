import { crc32 } from "node:zlib";
import type { Database } from "better-sqlite3";
import type { GlossaryRow } from "./rows.js";
import { StoreError } from "./store-error.js";

export const GLOSSARY_SCHEMA = `
CREATE TABLE glossary (
  position INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  target TEXT,
  score REAL NOT NULL,
  source_frequency INTEGER NOT NULL,
  target_frequency INTEGER NOT NULL
);`;

const SELECT_ROWS = `
SELECT source, target, score, source_frequency AS sourceFrequency, target_frequency AS targetFrequency
FROM glossary ORDER BY position`;

/** Gives the rows' checksum. Throws `value-unsupported` for NaN, which SQLite cannot hold. */
export function writeGlossary(db: Database, rows: Iterable<GlossaryRow>): number {
  const insert = db.prepare("INSERT INTO glossary VALUES (NULL, ?, ?, ?, ?, ?)");
  for (const { source, target, score, sourceFrequency, targetFrequency } of rows) {
    if ([score, sourceFrequency, targetFrequency].some(Number.isNaN)) {
      throw new StoreError("value-unsupported", `Cannot store the row for "${source}": it holds NaN. Use a number.`);
    }
    insert.run(source, target, score, sourceFrequency, targetFrequency);
  }
  return glossaryChecksum(readGlossary(db));
}

export function readGlossary(db: Database): GlossaryRow[] {
  return db.prepare<[], GlossaryRow>(SELECT_ROWS).all();
}

/** Text goes in as JSON and numbers as their 64 bits, so the sum does not depend on how a release prints numbers. */
export function glossaryChecksum(rows: readonly GlossaryRow[]): number {
  const numbers = Buffer.alloc(24);
  let checksum = 0;
  for (const { source, target, score, sourceFrequency, targetFrequency } of rows) {
    const figures = [score, sourceFrequency, targetFrequency];
    for (let i = 0; i < 3; i++) numbers.writeDoubleLE(typeof figures[i] === "number" ? figures[i] : Number.NaN, 8 * i);
    checksum = crc32(numbers, crc32(JSON.stringify([source, target]), checksum));
  }
  return checksum;
}
