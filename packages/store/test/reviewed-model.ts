import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { type DecisionRow, openDecisions, type RecordRow, writeModel } from "../src/index.js";
import { temporaryFolder } from "./temporary-folder.js";

export const CONTENTS = { parts: { texts: new Uint8Array(40_000).fill(7) }, glossary: [] };

export const someDecisions = (length: number): DecisionRow[] =>
  Array.from({ length }, (_, at) => ({
    sourceLanguage: "en",
    targetLanguage: "fr",
    source: `queen ${at}`,
    target: `reine ${at}`,
    status: at % 3 ? "accepted" : "rejected",
  }));

export const someRecords = (length: number): RecordRow[] =>
  Array.from({ length }, (_, at) => ({ kind: "concept", name: `c${at}`, json: `{"definition":"hive ${at}"}` }));

const TO_FORMAT_1 = `
DROP TABLE decision; DROP TABLE decision_seal; DROP TABLE record; DROP TABLE record_seal;
 PRAGMA user_version = 1; VACUUM;
CREATE TABLE decision (
  position INTEGER PRIMARY KEY,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  source TEXT NOT NULL,
  target TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('accepted', 'rejected')),
  UNIQUE (source_language, target_language, source, target)
);`;

export function reviewedModel(format: 1 | 2, decisions: DecisionRow[]): string {
  const path = join(temporaryFolder(), "bees.model");
  writeModel(path, CONTENTS);
  if (format === 1) {
    const db = new Sqlite(path).exec(TO_FORMAT_1);
    const put = db.prepare(
      "INSERT INTO decision VALUES (NULL, @sourceLanguage, @targetLanguage, @source, @target, @status)",
    );
    db.transaction(() => decisions.map((decision) => put.run(decision)))();
    db.close();
  } else {
    const file = openDecisions(path);
    file.update(() => ({ decisions, records: someRecords(decisions.length) }));
    file.close();
  }
  return path;
}
