import { openEmbedder } from "@phrasalign/embedder";
import { doubtOf } from "@phrasalign/glossary";
import { expect, test } from "vitest";
import { align, extract } from "../src/index.js";
import { corpora, scratch } from "./sample.js";

const cache = scratch();
const sourcesOf = async (options) =>
  (await align({ ...corpora, cache, ...options })).glossary.map(({ source }) => source);
const termsOf = async (options) => (await extract({ corpus: corpora.source, prior: "none", cache, ...options })).terms;

test("a glossary begins with the subject's terms, also those that are hard to translate", async () => {
  const { glossary } = await align({ ...corpora, cache, limit: 60 });
  const sources = glossary.map(({ source }) => source);
  expect(sources).toHaveLength(60);
  expect(sources).toEqual(expect.arrayContaining(["hive", "royal jelly", "nectar"]));
  expect(sources.filter((source) => ["year", "day", "time", "good"].includes(source))).toEqual([]);
  expect(glossary.map(doubtOf)).toContain("unsure");
});

test("a term whose translations all score too little keeps its place", async () => {
  const { glossary } = await align({ ...corpora, cache, limit: 60, minScore: 0.9 });
  expect(glossary).toHaveLength(60);
  expect(glossary.map(doubtOf)).toContain("none found");
});

test("an excluded term is left out in any form, and the next takes its place", async () => {
  const exclude = ["Hives", "royal jelly", "no such term"];
  const sources = await sourcesOf({ limit: 60, exclude });
  expect(sources).toHaveLength(60);
  const terms = (await termsOf({ exclude: async (language) => (language === "en" ? exclude : []) })).map(
    ({ text }) => text,
  );
  for (const list of [sources, terms]) {
    expect(list.filter((text) => ["hive", "royal jelly", "nectar"].includes(text))).toEqual(["nectar"]);
  }
  expect(await sourcesOf({ terms: ["hive", "nectar", "no such term"], exclude })).toEqual(["nectar"]);
});

test("minTermhood keeps the same terms in a list and in a glossary", async () => {
  const likely = (await termsOf({ limit: Infinity })).filter(({ termhood }) => termhood >= 0.5);
  expect(likely.length).toBeGreaterThan(10);
  expect(await termsOf({ minTermhood: 0.5 })).toEqual(likely);
  expect((await sourcesOf({ minTermhood: 0.5 })).sort()).toEqual(likely.map(({ text }) => text).sort());
  expect(await sourcesOf({ minTermhood: 1 })).toEqual([]);
});

test("refuses a filter that cannot be met", async () => {
  await expect(termsOf({ minTermhood: 50 })).rejects.toThrow("Give a number from 0 to 1");
  await expect(termsOf({ exclude: "known.txt" })).rejects.toThrow("exclude is no array");
});

// It also fails if a model comes to be run with other options than its weights were trained for.
test.for(["small", "sentence-transformers/LaBSE"])("%s finds the terms that are rare", async (prior, { skip }) => {
  skip(openEmbedder(prior) === undefined, "the model is not on disk");
  const ranksOf = async (options) => {
    const texts = (await termsOf({ ...options, limit: Infinity })).map(({ text }) => text);
    return ["pollen", "larva", "wax", "pupa", "sting"].reduce((sum, text) => sum + texts.indexOf(text), 0);
  };
  expect(await ranksOf({ prior })).toBeLessThan(await ranksOf({ prior: "none" }));
});
