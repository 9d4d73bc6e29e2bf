import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { AS_ORDINARY_USER, KILLED, runScript } from "../test/child-process.js";
import { temporaryFolder } from "../test/temporary-folder.js";
import { checkModelPath, type GlossaryRow, openModel, writeModel } from "./index.js";

function save(path: string, edition: number): string {
  writeModel(path, { parts: { edition }, glossary: [] });
  return path;
}

function editionOf(path: string): number {
  return openModel(path).part<number>("edition");
}

const freePath = (): string => join(temporaryFolder(), "bees.model");

test.each([0, 200, 20000])("replaces a model that was cut to %d bytes", (length) => {
  const path = save(freePath(), 1);
  truncateSync(path, length);
  expect(editionOf(save(path, 2))).toBe(2);
});

test.skipIf(process.platform === "win32")("saves through a symbolic link, and makes the file private", () => {
  const path = save(freePath(), 1);
  chmodSync(path, 0o644);
  symlinkSync(path, `${path}.link`);
  save(`${path}.link`, 2);
  expect([editionOf(path), statSync(path).mode & 0o777]).toEqual([2, 0o600]);
  expect(lstatSync(`${path}.link`).isSymbolicLink()).toBe(true);
});

test.each<[string, (path: string) => unknown, string]>([
  ["a text", (path) => writeFileSync(path, "notes"), "model-foreign"],
  ["another database", (path) => new Sqlite(path).exec("CREATE TABLE t (x)").close(), "model-foreign"],
  ["a newer model", (path) => new Sqlite(save(path, 1)).exec("PRAGMA user_version = 99").close(), "model-too-new"],
])("never replaces %s", (_, create, code) => {
  const path = freePath();
  create(path);
  const before = readFileSync(path);
  expect(() => checkModelPath(path)).toThrow(expect.objectContaining({ code }));
  expect(() => save(path, 2)).toThrow(expect.objectContaining({ code }));
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("refuses a folder, a missing folder and a read-only folder", async () => {
  const folder = temporaryFolder();
  expect(() => checkModelPath(folder)).toThrow("it names a folder");
  expect(() => checkModelPath(`${folder}/new/`)).toThrow("it names a folder");
  expect(() => checkModelPath(join(folder, "absent", "m"))).toThrow("there is no folder");
  if (process.platform === "win32") return;
  chmodSync(folder, 0o555);
  const { output } = await runScript(`${AS_ORDINARY_USER} store.checkModelPath(args[0]);`, join(folder, "m"));
  expect(output).toBe("model-unwritable");
});

test("a failure leaves the earlier model and nothing else", () => {
  const path = save(freePath(), 1);
  const row: GlossaryRow = { source: "a", target: "b", score: Number.NaN, sourceFrequency: 1, targetFrequency: 1 };
  expect(() => writeModel(path, { parts: { edition: 2 }, glossary: [row] })).toThrow("NaN");
  expect(editionOf(path)).toBe(1);
  expect(readdirSync(dirname(path))).toEqual(["bees.model"]);
});

const KILLED_SAVE = `function* rows() { process.kill(process.pid, "SIGKILL"); }
  store.writeModel(args[0], { parts: { edition: 2, large: new Uint8Array(32e6) }, glossary: rows() });`;

test("a kill leaves the earlier model", async () => {
  const path = save(freePath(), 1);
  expect((await runScript(KILLED_SAVE, path)).ended).toBe(KILLED);
  expect(editionOf(path)).toBe(1);
  expect(readdirSync(dirname(path))).toEqual(["bees.model"]);
});

test.each(["first", "later"])("what a killed %s save leaves does not outlive the next one", async (which) => {
  const path = which === "first" ? freePath() : save(freePath(), 1);
  expect((await runScript(KILLED_SAVE, path)).ended).toBe(KILLED);
  rmSync(path, { force: true });
  expect(readdirSync(dirname(path))).toHaveLength(1);
  expect(editionOf(save(path, 3))).toBe(3);
  expect(readdirSync(dirname(path))).toEqual(["bees.model"]);
});

test("a smaller model gives the space back", () => {
  const path = freePath();
  writeModel(path, { parts: { large: new Uint8Array(8e6) }, glossary: [] });
  expect(statSync(save(path, 2)).size).toBeLessThan(1e6);
});
