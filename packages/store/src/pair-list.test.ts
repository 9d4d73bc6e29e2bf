import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test/temporary-folder.js";
import { deletePair, openModel, pairName, writeModel } from "./index.js";

const save = (path, target, word) =>
  writeModel(path, { pair: { source: "en", target }, parts: { word }, glossary: [] });
const wordIn = (path, pair) => openModel(path, undefined, pair).part("word");

function threePairs() {
  const path = join(temporaryFolder(), "bees.model");
  for (const [target, word] of Object.entries({ fr: "ruche", de: "Beute", "pt-BR": "colmeia" }))
    save(path, target, word);
  return path;
}

test("a save adds its pair or replaces it, and leaves the others", () => {
  const path = threePairs();
  save(path, "de", "Bienenstock");
  expect(openModel(path).pairs.map(pairName)).toEqual(["en-fr", "en-pt-BR", "en-de"]);
  expect([undefined, "en-fr", "pt-br"].map((pair) => wordIn(path, pair))).toEqual(["Bienenstock", "ruche", "colmeia"]);
  expect(() => wordIn(path, "es")).toThrow("Choose from en-fr, en-pt-BR, en-de");
});

test("a save over a damaged model carries the whole pairs over, and names the others", () => {
  const path = threePairs();
  new Sqlite(path).exec("DELETE FROM value WHERE name = 'en-de/word'").close();
  expect(save(path, "es", "colmena").message).toContain("Align en-de again.");
  expect(openModel(path).pairs.map((pair) => wordIn(path, pairName(pair)))).toEqual(["ruche", "colmeia", "colmena"]);
});

test("damage to one pair's part spares the others, until that pair is saved again", () => {
  const path = threePairs();
  const bytes = readFileSync(path);
  bytes.write("rache", bytes.indexOf("ruche"));
  writeFileSync(path, bytes);
  expect(() => wordIn(path, "fr")).toThrow('part "en-fr/word" fails its checksum');
  expect(wordIn(path, "de")).toBe("Beute");
  save(path, "fr", "ruche");
  expect(wordIn(path, "fr")).toBe("ruche");
});

test("a pair that is deleted leaves no text, and the glossary becomes that of the latest other", () => {
  const path = threePairs();
  const remove = (target) =>
    deletePair(path, { source: "en", target }, (part) => [
      { source: "hive", target: part("word"), score: 1, sourceFrequency: 1, targetFrequency: 1 },
    ]);
  remove("pt-BR");
  expect(openModel(path)).toMatchObject({ pair: { target: "de" }, glossary: [{ target: "Beute" }] });
  expect(readFileSync(path).includes("colmeia")).toBe(false);
  for (const target of ["es", "fr", "de"]) remove(target);
  expect([openModel(path).pairs.map(pairName), wordIn(path)]).toEqual([["en-de"], "Beute"]);
});
