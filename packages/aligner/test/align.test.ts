import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { align, loadModel, translate } from "../src/index.js";

const SAMPLE = fileURLToPath(new URL("../../../datasets/sample/", import.meta.url));
const corpora = { source: join(SAMPLE, "en"), target: join(SAMPLE, "fr"), prior: "none" };
const dictionary = readFileSync(join(SAMPLE, "en-fr.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([source, target]) => ({ source, target }));
const scratch = () => mkdtempSync(join(tmpdir(), "aligner-"));
const firsts = (glossary) => glossary.map(({ translations }) => translations[0]?.target);

test("phrases that the dictionary lacks are translated, in the target's word order", async () => {
  const { glossary } = await align({ ...corpora, dictionary, terms: ["Royal Jelly", "sugar syrup", "qwxz"] });
  expect(firsts(glossary)).toEqual(["gelée royale", "sirop de sucre", undefined]);
  expect(glossary[0].source).toBe("Royal Jelly");
});

test("it needs no dictionary", async () => {
  expect(firsts((await align({ ...corpora, terms: ["oxalic acid"] })).glossary)).toEqual(["acide oxalique"]);
});

test("the glossary is the same on one thread, on several, from the cache and from the saved model", async () => {
  const [cache, model] = [scratch(), join(scratch(), "model.db")];
  const options = { ...corpora, dictionary, limit: 50 };
  const { glossary } = await align({ ...options, threads: 1 });
  expect((await align({ ...options, threads: 3, cache })).glossary).toEqual(glossary);
  const events = [];
  expect((await align({ ...options, cache, model, onEvent: (event) => events.push(event) })).glossary).toEqual(
    glossary,
  );
  expect(new Set(events.filter(({ type }) => type === "progress").map(({ cached }) => cached))).toEqual(
    new Set([true]),
  );
  expect(
    translate(
      loadModel(model),
      glossary.map(({ source }) => source),
      { examples: true },
    ),
  ).toEqual(glossary);
});

test.each([
  [{ top: 0 }, "OPTION_INVALID"],
  [{ method: "constructor" }, "METHOD_UNKNOWN"],
  [{ source: join(SAMPLE, "absent") }, "CORPUS_NOT_FOUND"],
  [{ sourceLanguage: "english" }, "LANGUAGE_UNKNOWN"],
  [{ sourceLanguage: "fr" }, /LANGUAGE_MISMATCH|CORPUS_EMPTY/],
])("%o is refused", async (options, code) => {
  expect(await align({ ...corpora, ...options }).catch((error) => error.code)).toMatch(code);
});
