import { readdirSync, renameSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runScript } from "../test/child-process.js";
import { temporaryFolder } from "../test/temporary-folder.js";
import { openDecisions, openModel, writeModel } from "./index.js";

const pair = (source, target, status = "accepted") => ({
  sourceLanguage: "en",
  targetLanguage: "fr",
  source,
  target,
  status,
});

function save(edition = 1, path = join(temporaryFolder(), "bees.model")) {
  writeModel(path, { parts: { edition }, glossary: [] });
  return path;
}

function decide(path, changes) {
  const file = openDecisions(path);
  try {
    file.write(changes);
  } finally {
    file.close();
  }
  return path;
}

test("the last change to each pair holds", () => {
  const text = fc.constantFrom("hive", "007", "7", "'; DROP TABLE decision; --", "蜂");
  const change = fc.tuple(text, text, fc.constantFrom("accepted", "rejected", null)).map((parts) => pair(...parts));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const isLast = ({ source, target }, at) =>
        changes.findLastIndex((other) => other.source === source && other.target === target) === at;
      expect(openModel(decide(save(), changes)).decisions).toEqual(
        changes.filter(isLast).filter(({ status }) => status),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("one bad change undoes its whole batch", () => {
  const path = save();
  expect(() => decide(path, [pair("hive", "ruche"), pair("bee", "abeille", "maybe")])).toThrow("was not saved");
  expect(openModel(path).decisions).toEqual([]);
});

test("tells of what others wrote, and not of its own", () => {
  const path = save();
  const file = openDecisions(path);
  const { edition } = file.news();
  file.write([pair("hive", "ruche")]);
  expect(file.news()).toBeUndefined();
  decide(path, [pair("hive", "hiver", "rejected")]);
  expect(file.news()).toMatchObject({ edition, decisions: { length: 2 } });
  save(2, path);
  expect(file.news().edition).toBe(openModel(path).edition);
  expect(openModel(path).edition).not.toBe(edition);
  // Windows replaces no database that is open.
  if (process.platform !== "win32") {
    renameSync(save(3, `${path}.new`), path);
    file.write([pair("bee", "abeille")]);
    expect(openModel(path).decisions).toEqual([pair("bee", "abeille")]);
  }
  file.close();
});

test("decisions that are made while another process saves the model are all kept", async () => {
  const path = save();
  let saving = true;
  const script = `for (let edition = 0; edition < 20; edition++) {
    store.writeModel(args[0], { parts: { edition, large: new Uint8Array(2e6) }, glossary: [] });
  }`;
  const saves = runScript(script, path).finally(() => {
    saving = false;
  });
  const [file, made] = [openDecisions(path), []];
  while (saving) {
    made.push(pair("hive", `ruche ${made.length}`));
    file.write(made.slice(-1));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  file.close();
  expect(await saves).toEqual({ ended: 0, output: "" });
  expect(openModel(path).decisions).toEqual(made);
  expect(openModel(path).part("edition")).toBe(19);
});

test("saving over a damaged model keeps its decisions, or else the file", () => {
  const path = decide(save(), [pair("hive", "ruche")]);
  new Sqlite(path).exec("DROP TABLE chunk").close();
  expect(openModel(save(2, path)).decisions).toEqual([pair("hive", "ruche")]);
  expect(readdirSync(dirname(path))).toEqual(["bees.model"]);
  truncateSync(path, 20000);
  save(3, path);
  expect(readdirSync(dirname(path))).toEqual(["bees.model", expect.stringContaining("bees.model.damaged-")]);
});
