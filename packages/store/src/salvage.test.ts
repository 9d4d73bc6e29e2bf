import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTENTS, reviewedModel, someDecisions, someRecords } from "../test/reviewed-model.js";
import { openDecisions, openModel, StoreError, writeModel } from "./index.js";

const PAGE = 16384;

function orRefusal(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return error;
  }
}

/** Opens the damaged bytes and saves over them. Either step keeps every decision, or names the damage. */
function expectNoSilentLoss(path, bytes, decisions, records = []) {
  const rowsIn = () => {
    const model = openModel(path);
    return [...model.decisions, ...model.records];
  };
  const rows = [...decisions, ...records];
  writeFileSync(path, bytes);
  const read = orRefusal(rowsIn);
  if (!(read instanceof StoreError)) expect(JSON.stringify(read)).toBe(JSON.stringify(rows));
  const recovery = orRefusal(() => writeModel(path, CONTENTS));
  if (recovery instanceof StoreError) {
    expect(recovery.code).toMatch(/^model-(foreign|too-new)$/);
    return expect(readFileSync(path).equals(bytes)).toBe(true);
  }
  const kept = rowsIn().map((row) => JSON.stringify(row));
  const made = rows.map((row) => JSON.stringify(row));
  if (!recovery || recovery.isComplete) expect(kept).toEqual(made);
  else {
    const known = new Set(made);
    expect(kept.filter((decision) => !known.has(decision))).toEqual([]);
    expect(recovery.message).toMatch(`${openModel(path).decisions.length} decision`);
    expect(recovery.message).toContain(recovery.copy);
    expect(readFileSync(recovery.copy).equals(bytes)).toBe(true);
  }
  if (recovery?.copy) rmSync(recovery.copy);
}

test.each([
  [1, 26],
  [1, 600],
  [2, 26],
  [2, 600],
])("format %d with %d decisions: after a changed byte or a cut, all are there or the damage is named", (format, n) => {
  const decisions = someDecisions(n);
  const path = reviewedModel(format, decisions);
  const sound = readFileSync(path);
  const among = (places) => fc.nat(places.length - 1).map((at) => places[at]);
  const places = [...sound.keys()];
  const place = fc.oneof(
    among(places.filter((at) => sound[at] !== 0 && sound[at] !== CONTENTS.parts.texts[0])),
    // The headers of the file and of each page, and the schema.
    among(places.filter((at) => at < 130 || at % PAGE < 16)),
    among(places.filter((at) => at < PAGE && sound[at] !== 0)),
  );
  const changed = fc.tuple(place, fc.integer({ min: 1, max: 255 })).map(([at, mask]) => ({ at, mask }));
  const cut = fc.integer({ min: 1, max: sound.length - 1 }).map((length) => ({ length }));
  fc.assert(
    fc.property(fc.noBias(fc.oneof({ arbitrary: changed, weight: 3 }, cut)), ({ at, mask, length }) => {
      const bytes = Buffer.from(sound.subarray(0, length));
      if (mask) bytes[at] ^= mask;
      expectNoSilentLoss(path, bytes, decisions, someRecords(format === 1 ? 0 : n));
    }),
    { seed: format * n, numRuns: 100, endOnFailure: true },
  );
});

test.each([
  "DELETE FROM decision WHERE position = 26",
  "DELETE FROM decision",
  "DROP TABLE decision",
  "DELETE FROM record WHERE position = 3",
  "UPDATE record SET json = '{}'",
  "UPDATE decision SET status = 'accepted'",
  "UPDATE decision SET position = 99 WHERE position = 1",
])("after %s, a model is neither read nor written to", (sql) => {
  const path = reviewedModel(2, someDecisions(26));
  new Sqlite(path).exec(sql).close();
  const [before, file] = [readFileSync(path), openDecisions(path)];
  for (const use of [() => openModel(path), () => file.news(), () => file.write(someDecisions(1))]) {
    expect(use).toThrow(expect.objectContaining({ code: "model-damaged" }));
  }
  file.close();
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(writeModel(path, CONTENTS)).toMatchObject({ isComplete: false, copy: expect.stringContaining(".damaged-") });
});

test("a changed decision or concept comes back from its second copy", () => {
  const path = reviewedModel(2, someDecisions(26));
  const bytes = readFileSync(path);
  bytes.write("raine", bytes.indexOf("reine 7"));
  bytes.write("have", bytes.indexOf("hive 7"));
  writeFileSync(path, bytes);
  expect(writeModel(path, CONTENTS).message).toMatch(/26 decisions were carried over, with 26 records.*none was lost/);
  expect(openModel(path).records).toEqual(someRecords(26));
  expect(openModel(path).decisions).toEqual(someDecisions(26));
});

test.each([1, 2])("a model of format %d that lost its end gives up the decisions before the cut", (format) => {
  const path = reviewedModel(format, someDecisions(26));
  truncateSync(path, readFileSync(path).length - 2 * PAGE);
  expect(writeModel(path, CONTENTS)).toMatchObject({ carriedOver: 26, copy: expect.stringContaining(".damaged-") });
  expect(openModel(path).decisions).toEqual(someDecisions(26));
});

test("format 1 whose index names another table is recovered, not upgraded in place", () => {
  const path = reviewedModel(1, someDecisions(26));
  const bytes = readFileSync(path);
  bytes.write("_1x", bytes.indexOf("_1decision"));
  expectNoSilentLoss(path, bytes, someDecisions(26));
  expect(openModel(path).decisions).toEqual(someDecisions(26));
});
