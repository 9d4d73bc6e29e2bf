import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { align, findSynonyms, loadModel, phraseVectors, translate } from "../src/index.js";

const SAMPLE = fileURLToPath(new URL("../../../datasets/sample/", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "methods-"));
afterAll(() => rmSync(folder, { recursive: true }));
function save(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const pairs = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([source, target]) => ({ source, target }));
const terms = ["sugar syrup", "qwxz"];
const shared = {
  source: join(SAMPLE, "en"),
  target: join(SAMPLE, "fr"),
  sourceLanguage: "en",
  targetLanguage: "fr",
  dictionary: pairs(`sugar\tsucre\nsyrup\tsirop\n${readFileSync(join(SAMPLE, "en-fr.tsv"), "utf8")}`),
  terms,
  cache: join(folder, "cache"),
  model: join(folder, "model.db"),
  prior: "none",
  threads: 1,
};
const corpora = {
  sourceGeneral: save("en.txt", "The sugar is in the tea. The children put the sugar in the milk."),
  targetGeneral: save("fr.txt", "Le sucre est dans le thé. Les enfants mettent le sucre dans le lait."),
};
const files = {
  sourceGeneral: save("glove.en.txt", "sugar 1 0\nsyrup 0 1\n"),
  targetGeneral: save("fr.vec", "2 2\nsucre 0 1\nsirop 1 0\n"),
};

test.each([
  ["ca", /^$/],
  ["sa", /contexts/],
  ["cmcbp", /contexts/],
  ["cmwep", /vectors/],
  ["mean", /vectors/],
])("%s runs only its own stages, and its saved model answers as it did", async (method, own) => {
  const tasks: string[] = [];
  const { glossary } = await align({
    ...shared,
    method,
    explain: true,
    onEvent: ({ task }) => task && tasks.push(task),
  });
  expect(
    tasks.filter(
      (task) => !/^(Reading|Tagging|Finding|Looking for translated|Aligning segments)/.test(task) && !own.test(task),
    ),
  ).toEqual([]);
  expect(glossary.map(({ translations }) => translations.length > 0)).toEqual([true, false]);
  if (method.startsWith("c")) expect(glossary[0].translations[0].target).toBe("sirop de sucre");
  expect(translate(loadModel(shared.model), terms, { explain: true })).toEqual(glossary);
  if (own.test("vectors")) expect(phraseVectors(shared.model).vectors.columns).toBe(100);
  else expect(() => phraseVectors(shared.model)).toThrow("no dense vectors");
});

test("a general corpus changes the counts", async () => {
  const run = async (general) => (await align({ ...shared, ...general, method: "sa" })).glossary;
  expect(await run(corpora)).not.toEqual(await run({}));
});

test.each([
  ["mean", { sourceGeneral: corpora.sourceGeneral }, 100],
  ["mean", corpora, 200],
  ["mean", files, 102],
])("%s merges a general corpus, and joins a vector file: case %#", async (method, general, columns) => {
  const { source, scorer } = (await align({ ...shared, ...general, method })).model;
  expect(scorer.parts.vectors[0]).toMatchObject({ rows: source.vocabulary.lemmas.length, columns });
});

test.each([
  [{ method: "sa", ...files }, "vectors cannot be counted"],
  [{ method: "mean", sourceGeneral: files.sourceGeneral }, "vectors of one size"],
  [{ method: "mean", generalVectors: "joined" }, "needs general data"],
  [corpora, "The method fused has no use for the source general option. Leave it out, or use sa, cmcbp"],
  [{ method: "sa", measure: "best" }, "Use pmi, wmi"],
  [{ method: "cmwep", dictionary: [] }, "needs a dictionary"],
  [{ method: "prior" }, "needs a pretrained model"],
  [
    { sourceTagger: fileURLToPath(new URL("../../languages/weights/fr.tagger", import.meta.url)) },
    "trained for French",
  ],
])("a request that cannot be met is refused: case %#", async (options, words) => {
  await expect(align({ ...shared, ...options })).rejects.toThrow(words);
});

test("a thesaurus replaces words in either direction, and a term is not its own synonym", async () => {
  const corpus = save("farms.txt", "The wind farm is new. The wind park is old. The car park is full.");
  const { entries } = await findSynonyms(["wind farms"], { corpus, language: "en", thesaurus: pairs("park\tfarm") });
  expect(entries[0].translations.map(({ target }) => target)).toEqual(["wind parks"]);
});
