import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPairs } from "@phrasalign/glossary";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { align, listPairs, loadGlossary, loadModel, reverseModel, translate } from "../src/index.js";
import { definitionsOf, loadExport, openReview, suggestMerges } from "../src/review.js";
import { corpora, dictionary, firsts, scratch } from "./sample.js";

const options = { ...corpora, dictionary, limit: 60, cache: scratch() };
const original = join(scratch(), "bees.db");
beforeAll(() => align({ ...options, model: original }));

function open(path, options) {
  const review = openReview(path, options);
  onTestFinished(() => review.close());
  return review;
}

function freshReview() {
  const path = join(scratch(), "bees.db");
  copyFileSync(original, path);
  return { path, review: open(path) };
}

function saved(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

const accept = (source, target) => ({ source, target, status: "accepted" });
const reject = (source, target) => ({ source, target, status: "rejected" });
const targetsOf = ({ translations }) => translations.map(({ target }) => target);
const sourcesOf = ({ glossary }) => glossary.map(({ source }) => source);
const entryIn = ({ glossary }, term) => glossary.find(({ source }) => source === term);
const textsOf = ({ termbase }) => termbase.concepts.map(({ terms }) => terms.map(({ text }) => text));

const QUEEN = {
  id: "B-1",
  definition: "The mother of a colony.",
  terms: [
    { language: "en", text: "queen" },
    { language: "en", text: "honey", status: "forbidden" },
    { language: "fr", text: "reine", status: "forbidden" },
    { language: "fr", text: "souveraine", status: "preferred" },
    { language: "ja", text: "女王蜂" },
  ],
};
const DRONE = {
  id: "B-2",
  terms: [
    { language: "en", text: "drone" },
    { language: "fr", text: "mâle" },
  ],
};

test("a termbase's terms come first and teach the ranker, and a forbidden one is proposed nowhere", async () => {
  const model = join(scratch(), "bees.db");
  const result = await align({ ...options, model, termbase: { concepts: [QUEEN, DRONE] } });
  expect(result.termbase.concepts).toEqual([QUEEN, DRONE]);
  expect(loadGlossary(model).glossary).toEqual(result.glossary);
  expect(entryIn(result, "queen").translations[0]).toMatchObject({ target: "souveraine", status: "accepted" });
  expect(firsts(translate(loadModel(model), ["drone brood"]))).toEqual(["couvain de mâles"]);
  const offered = (path, term) => targetsOf(translate(loadModel(path), [term], { top: 30 })[0]);
  const usesIt = (target) => /\breines?\b/.test(target);
  expect([offered(original, "worker").includes("reine"), offered(original, "young queen").some(usesIt)]).toEqual([
    true,
    true,
  ]);
  expect([...result.glossary.flatMap(targetsOf), ...offered(model, "worker")]).not.toContain("reine");
  expect([...offered(model, "queens"), ...offered(model, "young queen")].filter(usesIt)).toEqual([]);
  expect(targetsOf(translate(reverseModel(loadModel(model)), ["miel"], { top: 30 })[0])).not.toContain("honey");
  expect(loadExport(model, { format: "tbx2" }).termbase.concepts.slice(0, 2)).toEqual([QUEEN, DRONE]);
});

test("a dictionary's deprecated term is not proposed, unless for a term that it approves it for", async () => {
  const rows = ["honey,miel,deprecated", "honey,nectar,", "worker,reine,rejected", "queen,reine,"];
  const own = await readPairs(saved("own.csv", ["source,target,status", ...rows].join("\n")));
  const model = join(scratch(), "bees.db");
  const result = await align({ ...options, dictionary: own, model });
  const [honey, worker, queen] = translate(loadModel(model), ["honey", "worker", "queen"], { top: 30 }).map(targetsOf);
  expect([...result.glossary.flatMap(targetsOf), ...honey]).not.toContain("miel");
  expect(honey[0]).toBe("nectar");
  expect([worker.includes("reine"), queen[0]]).toEqual([false, "reine"]);
});

test("another target language is added to the file, and shares its concepts", async () => {
  const { path, review } = freshReview();
  review.decide([accept("honey", "miel")]);
  const target = saved(
    "es.txt",
    "La colmena guarda la miel. La reina vive en la colmena. Las abejas hacen miel y cera para la reina.",
  );
  const pairs = [
    { source: "hive", target: "colmena" },
    { source: "queen", target: "reina" },
  ];
  await align({ ...options, target, targetLanguage: "es", dictionary: pairs, terms: ["queen"], model: path });
  expect(listPairs(path).map(({ target }) => target)).toEqual(["fr", "es"]);
  expect([undefined, "en-fr"].map((pair) => firsts(translate(loadModel(path, { pair }), ["queen"]))[0])).toEqual([
    "reina",
    "reine",
  ]);
  open(path, { pair: "es" }).decide([accept("honey", "miel de abeja")]);
  expect(textsOf(loadExport(path, { concepts: true, accepted: true }))).toEqual([["honey", "miel", "miel de abeja"]]);
  expect(textsOf(loadExport(path, { format: "tbx3" }))).toContainEqual(["queen", "reine", "reina"]);
});

test("an export holds no form and no translation that nobody saw", () => {
  const { path, review } = freshReview();
  const shown = targetsOf(review.translate(["pollen"], { top: 8 })[0]);
  review.decide([
    accept("hive", "ruche"),
    reject("hive", "ruches"),
    ...shown.map((target) => reject("pollen", target)),
  ]);
  expect(entryIn(review, "hive").variants).toContain("hives");
  const hive = entryIn(loadGlossary(path), "hive");
  expect([hive.variants, hive.translations[0].variants]).toEqual([undefined, undefined]);
  expect(entryIn(loadGlossary(path), "pollen").translations).toEqual([]);
  const { termbase } = loadExport(path, { format: "tbx2", accepted: true });
  expect(termbase.concepts).toMatchObject([
    {
      terms: [
        { text: "hive", partOfSpeech: "noun" },
        { text: "ruche", status: "preferred", context: expect.stringContaining("ruche") },
      ],
    },
  ]);
});

test("a non-term and a respelling hold through a new alignment, which reports what changed", async () => {
  const { path, review } = freshReview();
  const before = sourcesOf(review);
  review.drop([{ term: "nectar", dropped: true }]);
  review.respell("queen", "queen bee");
  review.decide([reject("queen", "cadre")]);
  const again = await align({ ...options, limit: 70, model: path });
  expect(sourcesOf(again).filter((term) => ["nectar", "queen"].includes(term))).toEqual([]);
  expect(entryIn(again, "queen bee")).toMatchObject({ frequency: entryIn(loadGlossary(original), "queen").frequency });
  expect(targetsOf(entryIn(again, "queen bee"))[0]).toBe("reine");
  expect(again.report.new.length - again.report.gone.length).toBe(10);
  expect(again.report.new.filter((term) => before.includes(term))).toEqual([]);
  expect(sourcesOf(loadExport(path, { onlyNew: true }).bilingual).sort()).toEqual(again.report.new.toSorted());
  expect([review.refresh(), review.decisions()]).toEqual(["model", [reject("queen bee", "cadre")]]);
  review.termbase.undo(1);
  expect(sourcesOf(loadGlossary(path))).toContain("nectar");
});

test("dropping a phrase lowers those like it, but not one that is accepted", async () => {
  const model = join(scratch(), "bees.db");
  await align({ ...options, limit: 200, model });
  const review = open(model);
  const placeOf = (term) => sourcesOf(loadGlossary(model)).indexOf(term);
  const [acid, honey] = [placeOf("formic acid"), placeOf("honey")];
  review.drop([{ term: "oxalic acid", dropped: true }]);
  expect(placeOf("formic acid")).toBeGreaterThan(acid + 20);
  expect(placeOf("honey")).toBeLessThanOrEqual(honey);
  review.decide([accept("formic acid", "acide formique")]);
  expect(placeOf("formic acid")).toBeLessThanOrEqual(acid);
});

test("a review overturns its own decision, and another's only if it names it", () => {
  const { path, review } = freshReview();
  const other = open(path);
  const undo = review.decide([accept("hive", "ruche")]);
  expect(() => other.decide([reject("hive", "ruche")])).toThrow("hive → ruche is accepted");
  expect(() => other.decide([reject("hive", "ruche")])).toThrow('give "was": "accepted"');
  other.decide([{ ...reject("hive", "ruche"), was: "accepted" }]);
  for (const change of [accept, reject]) other.decide([change("hive", "ruche")]);
  expect(() => review.decide(undo)).toThrow(expect.objectContaining({ code: "CONFLICT" }));
  expect([review.refresh(), review.decisionsOn("hive")]).toEqual(["decisions", [reject("hive", "ruche")]]);
});

test("merges and defining sentences are suggested", async () => {
  const sentences = [
    "The keeper opened the smoker and the brood box.",
    "A smoker is a metal can that blows cool smoke over the bees.",
    "The smoker is hot after an hour of work in the yard.",
    "American foulbrood (AFB) kills the larvae. American foulbrood (AFB) spreads between hives.",
  ];
  const [source, model] = [saved("en.txt", sentences.join("\n")), join(scratch(), "bees.db")];
  await align({ ...options, source, sourceLanguage: "en", terms: ["smoker", "American foulbrood"], model });
  const review = open(model);
  const lines = definitionsOf(review.model, "source", "smoker", 3);
  expect(lines.map(({ before, match, after }) => before + match + after)).toEqual([sentences[1]]);
  review.decide([accept("bee yard", "rucher"), accept("apiary", "rucher")]);
  expect(suggestMerges(review)).toEqual([
    { terms: ["American foulbrood", "AFB"], reason: "acronym" },
    { terms: ["bee yard", "apiary"], reason: "translation", translation: "rucher" },
  ]);
  const named = ["apiary", "bee yard"].flatMap((term) => review.termbase.conceptsOf("en", term));
  review.termbase.merge(named.map(({ concept, revision }) => ({ id: concept.id, was: revision })));
  expect(suggestMerges(review, "apiary")).toEqual([]);
  expect(firsts(review.translate(["bee yard"]))).toEqual(["rucher"]);
});

test("the translation that a dictionary approves in place of a deprecated one keeps its spelling", async () => {
  const rows = ["source,target,status", "royal jelly,gelée-royale,", "royal jelly,bouillie,deprecated"];
  const own = await readPairs(saved("own.csv", rows.join("\n")));
  const { glossary } = await align({ ...options, dictionary: own, terms: ["royal jelly"], top: 10 });
  expect(targetsOf(glossary[0]).filter((target) => /^gelée.royale$/.test(target))).toEqual(["gelée-royale"]);
});
