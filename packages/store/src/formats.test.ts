import { existsSync, readFileSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { KILLED, runScript } from "../test/child-process.js";
import { CONTENTS, reviewedModel, someDecisions } from "../test/reviewed-model.js";
import { openDecisions, openModel, prepareSave, writeModel } from "./index.js";

function versionOf(path) {
  const db = new Sqlite(path);
  const version = db.pragma("user_version", { simple: true });
  db.close();
  return version;
}

function decide(path, changes) {
  const file = openDecisions(path);
  file.write(changes);
  file.close();
}

test.each([
  ["a save", (path) => expect(writeModel(path, CONTENTS)).toBeUndefined()],
  ["a decision", (path) => decide(path, someDecisions(26).slice(-1))],
])("format 1 is read as it is, and upgraded by %s", (_, write) => {
  const path = reviewedModel(1, someDecisions(26));
  const before = readFileSync(path);
  expect(openModel(path).decisions).toEqual(someDecisions(26));
  expect(readFileSync(path).equals(before)).toBe(true);
  write(path);
  expect([versionOf(path), openModel(path).decisions]).toEqual([2, someDecisions(26)]);
});

test("format 1 that was never reviewed has no table of decisions", () => {
  const path = reviewedModel(1, []);
  new Sqlite(path).exec("DROP TABLE decision").close();
  expect(openModel(path).decisions).toEqual([]);
  decide(path, someDecisions(1));
  expect(openModel(path).decisions).toEqual(someDecisions(1));
});

const KILL = `function* killing() { process.kill(process.pid, "SIGKILL"); }`;

test.each([
  ["a save", "store.writeModel(args[0], { parts: { large: new Uint8Array(32e6) }, glossary: killing() })"],
  ["a decision", "store.openDecisions(args[0]).write(killing())"],
])("a kill while %s upgrades loses nothing, and leaves a private journal", async (_, script) => {
  const path = reviewedModel(1, someDecisions(600));
  expect((await runScript(`${KILL} ${script}`, path)).ended).toBe(KILLED);
  expect(existsSync(`${path}-journal`)).toBe(true);
  if (process.platform !== "win32") expect(statSync(`${path}-journal`).mode & 0o777).toBe(0o600);
  expect([openModel(path).decisions, versionOf(path)]).toEqual([someDecisions(600), 1]);
});

test.each([1, 2])("a decision made after a save over format %d began is kept", (format) => {
  const path = reviewedModel(format, someDecisions(2));
  const save = prepareSave(path);
  decide(path, someDecisions(3).slice(-1));
  save.write(CONTENTS);
  expect([save.decisions, openModel(path).decisions]).toEqual([someDecisions(2), someDecisions(3)]);
});
