import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractCandidates, indexOccurrences, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import { expect, test } from "vitest";
import { SynonymFinder } from "../src/index.js";

async function finderOf(text: string, language: string) {
  const path = join(mkdtempSync(join(tmpdir(), "synonyms-")), "text.txt");
  writeFileSync(path, text);
  const corpus = await prepareCorpus(await listDocuments(path), language);
  const candidates = extractCandidates(corpus);
  const side = { language, vocabulary: corpus.vocabulary, candidates, tokens: corpus.formIds.length };
  return new SynonymFinder(side, { corpus, occurrences: indexOccurrences(corpus, candidates) });
}

const answers = (finder: SynonymFinder, term: string, options = {}) =>
  finder.find([term], { top: 100, ...options })[0].map(({ target }) => target);

const sentences = (frames: string[], terms: string[]) =>
  terms.flatMap((term) => frames.map((frame) => frame.replace("_", term))).join(" ");

const FRAMES = ["The _ holds warm water.", "We clean the _ every week.", "A leak in the _ is costly."];

test("a term's extensions, parts, reorderings and respellings are never offered", async () => {
  const kin = ["fibre tank", "fiber tank", "steel fibre tank", "fibre tank lid", "tank of fibre", "fibre-tank"];
  const found = answers(await finderOf(sentences(FRAMES, [...kin, "fibre vessel"]), "en"), "fibre tanks");
  expect(found).toContain("fibre vessel");
  expect(found.filter((text) => /fib(re|er)/.test(text) && /tank/.test(text))).toEqual([]);
  expect(found).not.toContain("tank");
});

test.each([
  [
    "de",
    ["Der _ hält warmes Wasser.", "Wir reinigen den _ jede Woche.", "Ein Leck im _ ist teuer."],
    "Tank",
    "Behälter",
    "Wassertank",
  ],
  [
    "fr",
    ["La _ contient de l'eau chaude.", "On nettoie la _ chaque semaine.", "Une _ qui fuit coûte cher."],
    "cuve",
    "citerne",
    "cuve en acier",
  ],
  ["zh", ["我们每周清洗_。", "这个_里面有热水。", "他们买了一个_。"], "容器", "罐子", "金属容器"],
])("in %s too, with compounds", async (language, frames, term, synonym, extension) => {
  const found = answers(await finderOf(sentences(frames, [term, synonym, extension]), language), term);
  expect(found).toContain(synonym);
  expect(found).not.toContain(extension);
});

test("a term that the text lists beside the asked one ranks below one that only takes its place", async () => {
  const listed = sentences(
    ["Both _ are sold.", "Compare _ first.", "They ship _ today."],
    ["water tanks and water pumps"],
  );
  const finder = await finderOf(`${sentences(FRAMES, ["water tank", "water pump", "water vessel"])} ${listed}`, "en");
  const found = answers(finder, "water tank").filter((text) => /^water (pump|vessel)$/.test(text));
  expect(found).toEqual(["water vessel", "water pump"]);
});

test("an acronym that the text defines and its long form answer each other", async () => {
  const finder = await finderOf(
    `The hot water tank (HWT) is new. ${sentences(FRAMES, ["HWT", "hot water pipe"])}`,
    "en",
  );
  expect(answers(finder, "hot water tank", { top: 2 })).toContain("HWT");
  expect(answers(finder, "HWT", { top: 2 })).toContain("hot water tank");
});

test("a shared translation proposes an answer and raises it, and the explanation says so", async () => {
  const finder = await finderOf(
    `${sentences(FRAMES, ["water tank", "water pump"])} Rain fills a cistern slowly.`,
    "en",
  );
  const lookUp = (table: Record<string, string>) => (texts: string[]) =>
    texts.map((text) => new Map(text in table ? [[table[text], 0.9]] : []));
  const otherLanguage = {
    into: lookUp({ "water tank": "citerne", cistern: "citerne" }),
    back: lookUp({ citerne: "cistern" }),
  };
  const [alone, helped] = [undefined, otherLanguage].map((other) =>
    finder.find(["water tank"], { top: 100, otherLanguage: other })[0].find(({ target }) => target === "cistern"),
  );
  expect(helped.score).toBeGreaterThan(2 * (alone?.score ?? 0));
  expect(helped.explain().signals.map(({ name }) => name)).toContain("translations");
});

test("a term's answers do not depend on what else is asked, and one without known words has none", async () => {
  const finder = await finderOf(sentences(FRAMES, ["water tank", "water pump", "boiler"]), "en");
  const scores = (terms: string[]) => finder.find(terms, { top: 3 }).map((found) => found.map(({ score }) => score));
  const [alone] = scores(["boiler"]);
  expect(scores(["water tank", "qwxz", "", "?!", "boiler"]).slice(1)).toEqual([[], [], [], alone]);
  expect(answers(finder, "boiler", { maxWords: 1 }).join()).not.toContain(" ");
});
