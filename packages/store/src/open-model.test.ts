import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AS_ORDINARY_USER, runScript } from "../test/child-process.js";
import { temporaryFolder } from "../test/temporary-folder.js";
import { type GlossaryRow, type ModelContents, openModel, StoreError, writeModel } from "./index.js";

const glossary: GlossaryRow[] = [
  { source: "royal jelly", target: "gelée royale", score: 0.1 + 0.2, sourceFrequency: 7, targetFrequency: 5 },
  { source: "007", target: "1e3", score: -2, sourceFrequency: 4, targetFrequency: 4 },
  { source: "apiary", target: null, score: Number.NEGATIVE_INFINITY, sourceFrequency: 3, targetFrequency: 0 },
];
const contents = { parts: { words: new Map([["__proto__", 1]]), vectors: Float32Array.of(1, 2, 3) }, glossary };

function savedModel(): string {
  const path = join(temporaryFolder(), "bees.model");
  writeModel(path, contents);
  return path;
}

function read(path: string): ModelContents {
  const model = openModel(path);
  return { parts: { words: model.part("words"), vectors: model.part("vectors") }, glossary: model.glossary };
}

function expectRefusal(path: string, code: string): void {
  expect(() => openModel(path)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(`${path}: `) }),
  );
}

test("gives back the parts and the rows in order, and leaves no side file", () => {
  const path = savedModel();
  expect(read(path)).toEqual(contents);
  expect(readdirSync(dirname(path))).toEqual(["bees.model"]);
});

test("is a database that SQL can query", () => {
  const db = new Sqlite(savedModel());
  expect(db.prepare("SELECT target FROM glossary WHERE source_frequency > 5").pluck().all()).toEqual(["gelée royale"]);
  expect(db.prepare("SELECT * FROM pragma_application_id, pragma_user_version").raw().get()).toEqual([0x5048414c, 2]);
  db.close();
});

test("names a part that it lacks", () => {
  const model = openModel(savedModel());
  expect(() => model.part("ranker")).toThrow('has no part "ranker"');
});

test("refuses a missing file, a folder, an empty file and a text", () => {
  const folder = temporaryFolder();
  const path = join(folder, "other");
  expectRefusal(path, "model-missing");
  expectRefusal(folder, "model-foreign");
  for (const text of ["", "bee\tabeille\n".repeat(50)]) {
    writeFileSync(path, text);
    expectRefusal(path, "model-foreign");
  }
});

test.each([
  ["PRAGMA application_id = 7", "model-foreign"],
  ["PRAGMA user_version = 99", "model-too-new"],
  ["UPDATE glossary SET score = 0.3 WHERE position = 1", "model-damaged"],
  ["UPDATE glossary SET position = 9 WHERE position = 1", "model-damaged"],
  ["DELETE FROM glossary WHERE position = 3", "model-damaged"],
  ["DELETE FROM value WHERE name = 'words'", "model-damaged"],
  ["ALTER TABLE glossary RENAME score TO scare", "model-damaged"],
  ["DROP TABLE chunk", "model-damaged"],
])("refuses a model after %s", (sql, code) => {
  const path = savedModel();
  new Sqlite(path).exec(sql).close();
  expectRefusal(path, code);
});

test("writes nothing beside a foreign database that has a write-ahead log", () => {
  const path = join(temporaryFolder(), "other.db");
  new Sqlite(path).exec("PRAGMA journal_mode = WAL; CREATE TABLE bee (name)").close();
  expectRefusal(path, "model-foreign");
  expect(readdirSync(dirname(path))).toEqual(["other.db"]);
});

test("leaves in place the lock of another connection in this process", async () => {
  const path = savedModel();
  const writer = new Sqlite(path).exec("BEGIN IMMEDIATE");
  expect(read(path)).toEqual(contents);
  const intrude = `(await import("better-sqlite3")).default(args[0], { timeout: 0 }).exec("BEGIN IMMEDIATE")`;
  expect((await runScript(intrude, path)).output).toContain("SQLITE_BUSY");
  writer.close();
});

test("refuses a model that is cut short", () => {
  const path = savedModel();
  const bytes = readFileSync(path);
  for (const length of [72, 100, 16384, 40000, bytes.length - 1]) {
    writeFileSync(path, bytes.subarray(0, length));
    expectRefusal(path, "model-damaged");
  }
});

test("a flipped byte is refused in one line, or changes nothing", () => {
  const path = savedModel();
  const sound = readFileSync(path);
  const used = [...sound.keys()].filter((at) => at < 100 || sound[at] !== 0);
  fc.assert(
    fc.property(fc.constantFrom(...used), fc.integer({ min: 1, max: 255 }), (at, mask) => {
      const bytes = Buffer.from(sound);
      bytes[at] ^= mask;
      writeFileSync(path, bytes);
      try {
        expect(read(path)).toEqual(contents);
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
        expect(error.message).toMatch(/^.*bees\.model: .*$/);
      }
    }),
    { seed: 4, numRuns: 250 },
  );
});

test.skipIf(process.platform === "win32").each([
  [0o444, "3"],
  [0o000, "model-unreadable"],
])("in a read-only folder, mode %d gives %s", async (mode, expected) => {
  const path = savedModel();
  chmodSync(path, mode);
  chmodSync(dirname(path), 0o555);
  const script = `${AS_ORDINARY_USER} console.log(String(store.openModel(args[0]).glossary.length));`;
  expect((await runScript(script, path)).output).toBe(expected);
});
