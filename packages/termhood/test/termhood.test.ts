import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractCandidates, indexOccurrences, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateTermhood, probabilitiesOf } from "../src/estimate.js";
import { usageFeatures } from "../src/usage/usage-features.js";
import { usageRanker } from "../src/weights.js";

const SAMPLE = join(import.meta.dirname, "../../../datasets/sample");
const sample = (language) =>
  readdirSync(join(SAMPLE, language)).map((name) => readFileSync(join(SAMPLE, language, name), "utf8"));

const LICENCE = `Copyright 2020 The Authors. You may copy this manual under the terms of this License.
The licensee must keep each invariant section, and the License must go with every modified version.
This License gives no warranty. A modified version that breaks this License ends the rights of the licensee.`;

async function termsOf(texts, language = "en") {
  const folder = mkdtempSync(join(tmpdir(), "termhood-"));
  for (const [at, text] of texts.entries()) writeFileSync(join(folder, `${at}.txt`), text);
  const corpus = await prepareCorpus(await listDocuments(folder), language);
  rmSync(folder, { recursive: true });
  const candidates = extractCandidates(corpus);
  return { corpus, candidates, occurrences: indexOccurrences(corpus, candidates) };
}

async function judge(texts, language, options) {
  const terms = await termsOf(texts, language);
  const { probabilities, uses } = await estimateTermhood(terms, options);
  return new Map(terms.candidates.map(({ text }, at) => [text, { termhood: probabilities[at], uses: uses[at] }]));
}

test.each([
  ["en", ["royal jelly", "hive", "nectar"], ["year", "day", "good"]],
  ["fr", ["gelée royale", "ruche", "couvain"], ["année", "jour", "grand"]],
])("with no pretrained model, each term in %s is likelier than any everyday word", async (language, terms, words) => {
  const judged = await judge(sample(language), language);
  const of = (texts) => texts.map((text) => judged.get(text).termhood);
  expect(Math.min(...of(terms))).toBeGreaterThan(Math.max(...of(words)));
});

test("a licence gives no terms, unless licences are the subject", async () => {
  const judged = await judge([...sample("en"), LICENCE]);
  expect(judged.get("licensee")).toEqual({ termhood: 0, uses: 0 });
  expect((await judge([LICENCE])).get("licensee").uses).toBe(2);
});

test("nor does a licence with a page for each section", async () => {
  expect((await judge([...sample("en"), ...LICENCE.split("\n")])).get("licensee").uses).toBe(0);
});

test("a passage on licences to keep bees is no boilerplate", async () => {
  const rules = `An apiary needs a licence. The licence names the licensee. A licence lasts a year, and the licensee renews it.`;
  expect((await judge([...sample("en"), rules])).get("licensee").uses).toBe(2);
});

test("a long sentence counts once, however often it is repeated", async () => {
  const [first, ...others] = sample("en");
  const footer = "\n\nPlease send the feedback form to our friendly office today.\n\n";
  expect((await judge([first + footer.repeat(9), ...others])).get("feedback form").uses).toBe(1);
});

test("a phrase that only occurs inside a longer one is unlikely", async () => {
  const lines = Array.from({ length: 12 }, (_, at) => `The top bar hive has ${at + 2} combs.`);
  const judged = await judge([...sample("en"), lines.join(" ")]);
  expect(judged.get("bar hive").termhood).toBeLessThan(0.31);
  expect(judged.get("top bar hive").termhood).toBeGreaterThan(0.31);
});

test("a model that no weights were trained for is not run", async () => {
  const encoder = { key: "unknown", encode: () => Promise.reject(new Error("It was run.")) };
  expect(await judge(sample("en"), "en", { encoder })).toEqual(await judge(sample("en")));
});

test("the network refuses a feature that it was not trained on", async () => {
  const { uses, features } = usageFeatures(await termsOf(["Bees make honey."]));
  const more = new Map([...features, ["shape:new", new Float32Array(uses.length)]]);
  expect(() => probabilitiesOf(usageRanker(), more, uses.length)).toThrow('"shape:new"');
});

test("any text gives finite features and probabilities", async () => {
  const word = fc.constantFrom(..."hive queen wax of the new swarm ( ) 12 . , Copyright License".split(" "));
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 60 }), async (words) => {
      const terms = await termsOf([`The hive ${words.join(" ")}`]);
      for (const values of usageFeatures(terms).features.values()) expect(values.every(Number.isFinite)).toBe(true);
      const { probabilities } = await estimateTermhood(terms);
      expect(probabilities.every((value) => value >= 0 && value <= 1)).toBe(true);
    }),
    { seed: 1, numRuns: 10 },
  );
});
