import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { align, loadModel, translate } from "../src/index.js";
import { openReview } from "../src/review.js";
import { corpora, dictionary, firsts, SAMPLE, scratch } from "./sample.js";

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

test("French goes into English too", async () => {
  const { glossary } = await align({
    ...corpora,
    source: corpora.target,
    target: corpora.source,
    terms: ["acides oxaliques"],
  });
  expect(firsts(glossary)).toEqual(["oxalic acids"]);
});

test("an explanation gives the words' partners and a sentence from each corpus", async () => {
  const [entry] = (await align({ ...corpora, dictionary, terms: ["sugar syrup"], explain: true })).glossary;
  const [{ explanation, example }] = entry.translations;
  expect(explanation.words.map(({ source, target }) => [source, target])).toEqual([
    ["sugar", "sucre"],
    ["syrup", "sirop"],
  ]);
  expect(entry.example).toMatch(/sugar syrup/i);
  expect(example).toMatch(/sirop de sucre/i);
});

test("a term with no counterpart scores low, and a score does not depend on how many are asked for", async () => {
  const { glossary, model } = await align({ ...corpora, dictionary, terms: ["sugar refinery", "sugar syrup"], top: 1 });
  expect(glossary[0].translations[0].score).toBeLessThan(0.3);
  expect(translate(model, ["sugar syrup"], { top: 1e6 })[0].translations[0].score).toBe(
    glossary[1].translations[0].score,
  );
});

test("the dictionary answers for a term whose translation the target corpus lacks", async () => {
  const listed = [...dictionary, { source: "zebra", target: "zèbre" }, { source: "honey badger", target: "ratel" }];
  const { glossary } = await align({ ...corpora, dictionary: listed, terms: ["Zebra", "honey badger"] });
  expect(firsts(glossary)).toEqual(["zèbre", "ratel"]);
});

test("a term is not taken for the same term without its letter or number", async () => {
  const { glossary } = await align({ ...corpora, dictionary, terms: ["honey", "honey B"] });
  expect(glossary[1].frequency).toBe(0);
  expect(glossary[1].translations[0].score).toBeLessThan(0.5);
});

test("a dictionary that fits neither corpus gets a warning", async () => {
  const warnings = [];
  const onEvent = ({ type, message }) => type === "warning" && warnings.push(message);
  await align({ ...corpora, dictionary: [{ source: "Zange", target: "pinze" }], terms: ["bee"], onEvent });
  expect(warnings).toEqual([expect.stringMatching(/none of the dictionary/)]);
});

test.each([
  [{ dictionary: dictionary.map(({ source, target }) => ({ source: target, target: source })) }, "DICTIONARY_REVERSED"],
  [{ top: 0 }, "OPTION_INVALID"],
  [{ method: "constructor" }, "METHOD_UNKNOWN"],
  [{ source: join(SAMPLE, "absent") }, "CORPUS_NOT_FOUND"],
  [{ sourceLanguage: "english" }, "LANGUAGE_UNKNOWN"],
  [{ sourceLanguage: "de" }, /CORPUS_FOREIGN|CORPUS_EMPTY/],
  [{ target: corpora.source }, "LANGUAGES_SAME"],
  [{ target: corpora.source, sourceLanguage: "en" }, "LANGUAGES_SAME"],
])("bad options %# are refused", async (options, code) => {
  expect(await align({ ...corpora, ...options }).catch((error) => error.code)).toMatch(code);
});

test("it runs from a script that is given on the command line", () => {
  const script = `import { align } from "${new URL("../dist/index.js", import.meta.url)}";
    const { glossary } = await align(${JSON.stringify({ ...corpora, terms: ["oxalic acid"] })});
    console.log(glossary[0].translations[0].target);`;
  expect(String(execFileSync(process.execPath, ["--input-type=module", "-e", script]))).toBe("acide oxalique\n");
});

test("no guess beats a translation that the dictionary lists and the text uses", async () => {
  const listed = [...dictionary, { source: "smoker", target: "enfumoir" }, { source: "hive", target: "ruche" }];
  const { glossary } = await align({ ...corpora, dictionary: listed, terms: ["smoker", "hive"] });
  expect(firsts(glossary)).toEqual(["enfumoir", "ruche"]);
});

test("a corrected word moves the phrases that hold it", async () => {
  const model = join(scratch(), "bees.db");
  await align({ ...corpora, dictionary, limit: 5, model });
  const review = openReview(model);
  review.decide([{ source: "capped", target: "operculé", status: "accepted" }]);
  expect(firsts(review.translate(["capped brood"]))).toEqual(["couvain operculé"]);
  review.decide([{ source: "open", target: "ouvert", status: "accepted" }]);
  expect(firsts(review.translate(["capped brood", "open brood"]))).toEqual(["couvain operculé", "couvain ouvert"]);
  review.close();
});
