import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { AS_ORDINARY_USER, runScript } from "../test/child-process.js";
import { temporaryFolder } from "../test/temporary-folder.js";
import { checkModelPath, type GlossaryRow, openModel, writeModel } from "./index.js";

function save(path: string, edition: number): string {
  writeModel(path, { parts: { edition }, glossary: [] });
  return path;
}

function editionOf(path: string): number {
  const model = openModel(path);
  const edition = model.part<number>("edition");
  model.close();
  return edition;
}

const freePath = (): string => join(temporaryFolder(), "bees.model");

test.each([0, 200, 20000])("replaces a model that was cut to %d bytes", (length) => {
  const path = save(freePath(), 1);
  truncateSync(path, length);
  expect(editionOf(save(path, 2))).toBe(2);
});

test("saves through a symbolic link, and keeps the file's permissions", () => {
  const path = save(freePath(), 1);
  chmodSync(path, 0o600);
  symlinkSync(path, `${path}.link`);
  save(`${path}.link`, 2);
  expect([editionOf(path), statSync(path).mode & 0o777]).toEqual([2, 0o600]);
  expect(lstatSync(`${path}.link`).isSymbolicLink()).toBe(true);
});

test.each<[string, (path: string) => unknown, string]>([
  ["a text", (path) => writeFileSync(path, "notes"), "model-foreign"],
  ["another database", (path) => new Sqlite(path).exec("CREATE TABLE t (x)").close(), "model-foreign"],
  ["a newer model", (path) => new Sqlite(save(path, 1)).exec("PRAGMA user_version = 2").close(), "model-too-new"],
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

test("a kill leaves the earlier model, and the next save removes the draft", async () => {
  const path = save(freePath(), 1);
  const script = `function* rows() { process.kill(process.pid, "SIGKILL"); }
    store.writeModel(args[0], { parts: { edition: 2, large: new Uint8Array(32e6) }, glossary: rows() });`;
  expect((await runScript(script, path)).ended).toBe("SIGKILL");
  expect(editionOf(path)).toBe(1);
  expect(readdirSync(dirname(path))).toHaveLength(2);
  expect(editionOf(save(path, 3))).toBe(3);
  expect(readdirSync(dirname(path))).toEqual(["bees.model"]);
});
