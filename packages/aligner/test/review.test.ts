import { copyFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { align, loadGlossary, loadModel, translate } from "../src/index.js";
import { clusterTerms, examplesOf, openReview, synonymsOf, termVectors } from "../src/review.js";
import { corpora, dictionary, firsts, scratch } from "./sample.js";

const options = { ...corpora, dictionary, limit: 60, cache: scratch() };
const original = join(scratch(), "bees.db");
beforeAll(() => align({ ...options, model: original }));

function freshReview() {
  const path = join(scratch(), "bees.db");
  copyFileSync(original, path);
  const review = openReview(path);
  onTestFinished(() => review.close());
  return { path, review };
}

const accept = (source, target) => ({ source, target, status: "accepted" });
const reject = (source, target) => ({ source, target, status: "rejected" });
const targetsOf = ({ translations }) => translations.map(({ target }) => target);
const scoreOf = (review, source, target) =>
  review.translate([source], { top: 20 })[0].translations.find((found) => found.target === target)?.score ?? 0;

test("an accepted word lifts the phrases that hold it, and undoing takes that back", () => {
  const { review } = freshReview();
  const before = scoreOf(review, "drone brood", "couvain de mâles");
  const undo = review.decide([accept("drone", "mâle")]);
  expect(1 - scoreOf(review, "drone brood", "couvain de mâles")).toBeLessThan((1 - before) / 2);
  expect(review.affectedBy(undo).map((at) => review.glossary[at].source)).toContain("drone brood");
  review.decide(undo);
  expect(scoreOf(review, "drone brood", "couvain de mâles")).toBe(before);
});

test("many accepted pairs teach what holds for all terms, alike here and in the file, until they are withdrawn", async () => {
  const { path, review } = freshReview();
  const scores = (entries) =>
    entries.map(({ translations }) => translations.map(({ target, score }) => [target, score]));
  const terms = review.glossary.map(({ source }) => source);
  const [reviewed, others] = [terms.slice(0, 20), terms.slice(20)];
  const before = review.translate(others, { top: 3 });
  const seconds = review.translate(reviewed, { top: 2 }).map((entry) => accept(entry.source, targetsOf(entry)[1]));
  const changed = [];
  review.onChange = (pairs) => changed.push(review.affectedBy(pairs).length);
  const undo = seconds.flatMap((change) => review.decide([change]));
  expect(changed.flatMap((count, at) => (count === terms.length ? at + 1 : []))).toEqual([16]);

  // A reviewer who never takes the first answer makes the ranker less sure of its first answers.
  const after = review.translate(others, { top: 3 });
  const sureness = (entries) => entries.reduce((sum, { translations }) => sum + translations[0].score, 0);
  expect(sureness(after)).toBeLessThan(0.95 * sureness(before));
  expect(scores(translate(await loadModel(path), others, { top: 3 }))).toEqual(scores(after));
  review.decide(undo);
  expect(review.translate(others, { top: 3 })).toEqual(before);
});

test("two words that a conjunction joins are translated one by one, each in its number", () => {
  const { review } = freshReview();
  const [joined, shared] = review.translate(["honey and bees", "honey and wax production"]);
  expect(joined.translations[0]).toMatchObject({ target: "miel et abeilles", frequency: 0 });
  expect(targetsOf(shared).join()).not.toContain("miel et");
  review.decide([reject("honey and bees", "miel et abeilles")]);
  expect(targetsOf(review.translate(["honey and bees"])[0])).not.toContain("miel et abeilles");
});

test("an accepted phrase teaches its words", () => {
  const { review } = freshReview();
  const before = scoreOf(review, "excluder", "grille");
  review.decide([accept("queen excluder", "grille à reine")]);
  expect(scoreOf(review, "excluder", "grille")).toBeGreaterThan(before + 0.2);
});

test("a typed translation comes first as it was typed, whatever the limits", () => {
  const { review } = freshReview();
  review.decide([accept(" hive", "maison  des abeilles"), accept("hive", "Ruches")]);
  expect(review.translate(["hive"], { top: 1, maxWords: 1 })[0].translations).toMatchObject([
    { target: "maison des abeilles", score: 1, status: "accepted", frequency: 0 },
    { target: "Ruches", score: 1, status: "accepted" },
  ]);
  expect(targetsOf(review.translate(["hive"], { top: 20 })[0])).not.toContain("ruche");
  expect(review.translate(["hives"])[0].translations.map(({ status }) => status)).not.toContain("accepted");
  expect(() => review.decide([accept("hive", " ")])).toThrow("empty side");
});

test("a rejected pair comes back by no road", async () => {
  const { path, review } = freshReview();
  review.decide([reject("honey", "miel"), accept("mead", "hydromel")]);
  const entryIn = ({ glossary }, term) => glossary.find(({ source }) => source === term);
  const again = await align({ ...options, cache: undefined, model: path });
  const entries = [
    ...review.translate(["honey", "Honeys"], { top: 50 }),
    ...translate(loadModel(path), ["honey"]),
    entryIn(loadGlossary(path), "honey"),
    entryIn(again, "honey"),
  ];
  for (const entry of entries) expect(targetsOf(entry)).not.toContain("miel");
  expect(targetsOf(review.translate(["miel"], { reverse: true, top: 50 })[0])).not.toContain("honey");
  expect(entryIn(again, "mead").translations[0]).toMatchObject({ target: "hydromel", status: "accepted" });
});

test("an accepted translation leads in every spelling of its term, but is accepted only in one", () => {
  const { review } = freshReview();
  review.decide([accept("queen cell", "alvéole à reine"), reject("queen-cell", "cellule"), accept("HIVE", "VIH")]);
  for (const entry of review.translate(["Queen cell", "queen cells", "queen-cell"], { top: 30 })) {
    expect(entry.translations[0]).toEqual({ target: "alvéole à reine", score: 1, frequency: 0 });
    expect(targetsOf(entry)).not.toContain("cellule");
  }
  expect(targetsOf(review.translate(["hive"])[0])).not.toContain("VIH");
  review.decide([accept("queen cells", "alvéoles à reine"), reject("Queen cell", "alvéole à reine")]);
  expect(firsts(review.translate(["queen cell", "queen cells"]))).toEqual(["alvéole à reine", "alvéoles à reine"]);
  expect(targetsOf(review.translate(["Queen cell"])[0])).not.toContain("alvéole à reine");
});

test("what is accepted for a single word's inflection neither passes to the word nor takes its place", async () => {
  const { path, review } = freshReview();
  review.decide([accept("swarms", "essaims en vol"), reject("honeys", "miels")]);
  expect(targetsOf(review.translate(["swarm"])[0])).not.toContain("essaims en vol");
  const { glossary } = await align({ ...options, model: path });
  expect(glossary.map(({ source }) => source)).toEqual(expect.arrayContaining(["swarm", "honey", "swarms"]));
});

test("a reviewed term keeps its spelling when the model is aligned again", async () => {
  const { path, review } = freshReview();
  review.decide([accept("Oxalic-acid", "acide d'oseille")]);
  const rowsIn = ({ glossary }) => glossary.filter(({ source }) => /^oxalic.acid$/i.test(source));
  const wanted = [{ source: "Oxalic-acid", frequency: 4 }];
  expect(rowsIn(await align({ ...options, model: path }))).toMatchObject(wanted);
  expect(rowsIn(loadGlossary(path))).toMatchObject(wanted);
  expect(rowsIn(await align({ ...options, model: path, terms: ["oxalic acid"] }))[0].source).toBe("oxalic acid");
});

test("aligning one language with itself warns of that", async () => {
  const { path } = freshReview();
  const events = [];
  await align({
    ...options,
    dictionary: [],
    target: corpora.source,
    sourceLanguage: "en",
    targetLanguage: "en",
    model: path,
    onEvent: (event) => events.push(event),
  });
  expect(events.filter(({ type }) => type === "warning").map(({ message }) => message)).toEqual([
    expect.stringContaining("in one language"),
  ]);
});

test("what is no list or no status is refused, and withdraws nothing", async () => {
  const { review } = freshReview();
  review.decide([accept("hive", "ruche")]);
  const refusal = expect.objectContaining({ code: "OPTION_INVALID" });
  for (const status of ["accept", undefined]) {
    expect(() => review.decide([{ source: "hive", target: "ruche", status }])).toThrow(refusal);
  }
  expect(() => review.translate("hive")).toThrow(refusal);
  for (const name of ["dictionary", "terms"])
    await expect(align({ ...options, [name]: "a.tsv" })).rejects.toThrow(refusal);
  expect(review.decisions()).toHaveLength(1);
});

test("decisions follow a model that is aligned again the other way", async () => {
  const { path, review } = freshReview();
  review.decide([accept("hive", "ruche")]);
  await align({ ...options, dictionary: [], source: corpora.target, target: corpora.source, model: path });
  expect(review.refresh()).toBe("model");
  expect(review.decisions()).toEqual([accept("ruche", "hive")]);
  review.decide([{ source: "ruche", target: "hive", status: null }]);
  expect(loadModel(path).decisions).toEqual([]);
});

test("after any changes, a review, another one on its file and the saved glossary agree", () => {
  const { path, review } = freshReview();
  const other = openReview(path);
  const change = fc.record({
    source: fc.constantFrom("hive", "worker", "capped brood", "open brood", "drone brood", "the"),
    target: fc.constantFrom("ruche", "cadre", "reine", "couvain ouvert", "couvain operculé", "le"),
    status: fc.constantFrom("accepted", "rejected", null),
  });
  const terms = review.glossary.map(({ source }) => source);
  fc.assert(
    fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
      review.decide(changes.map((made) => ({ ...made })));
      other.refresh();
      const entries = review.translate(terms, { examples: true });
      expect(other.translate(terms, { examples: true })).toEqual(entries);
      const isUndecided = ({ source }) => review.decisionsOn(source).length === 0;
      const saved = loadGlossary(path).glossary.slice(0, terms.length);
      expect(saved.filter(isUndecided)).toEqual(entries.filter(isUndecided));
      const acceptedIn = ({ translations }) => translations.flatMap(({ target, status }) => (status ? target : []));
      expect(saved.map(acceptedIn)).toEqual(entries.map(acceptedIn));
    }),
    { seed: 8, numRuns: 12 },
  );
  other.close();
});

test.each([
  ["fused", "sirop de sucre", "sugar syrup"],
  ["ca", "eau", "water"],
  ["cmcbp", "sirop de sucre", "sugar syrup"],
])("a %s model translates backwards", async (method, term, expected) => {
  const model = join(scratch(), "bees.db");
  await align({ ...options, method, model });
  const review = openReview(model);
  expect(firsts(review.translate([term], { reverse: true, explain: true }))).toEqual([expected]);
  review.close();
});

test("examples, vectors and synonyms", () => {
  const model = loadModel(original);
  expect(examplesOf(model, "target", "gelées royales", 2).map(({ match }) => match.toLowerCase())).toEqual([
    "gelée royale",
    "gelée royale",
  ]);
  const [known, unknown] = termVectors(model, "source", ["queen honey", "qwxz"]);
  expect([Math.hypot(...known).toFixed(3), unknown]).toEqual(["1.000", undefined]);
  const near = synonymsOf(model, "source", "oxalic acid", 5).map(({ term }) => term);
  expect(near).toContain("formic acid");
  expect(near).not.toContain("acid");
});

test("two terms with one accepted translation become likelier synonyms, in either language", () => {
  const { review } = freshReview();
  const likeness = (side, term, other) =>
    synonymsOf(review.model, side, term, 100).find((found) => found.term === other)?.score ?? 0;
  const scores = () => [likeness("source", "hive", "colony"), likeness("target", "ruche", "colonie")];
  const before = scores();
  review.decide(["hive", "colony"].flatMap((source) => ["ruche", "colonie"].map((target) => accept(source, target))));
  for (const [at, score] of scores().entries()) expect(score).toBeGreaterThan(before[at]);
});

test("topics hold both languages", () => {
  const { topics, points } = clusterTerms(loadModel(original), { topics: 5, size: 100 });
  expect(points).toHaveLength(200);
  const sidesOf = (topic) => new Set(points.filter((point) => point.topic === topic).map(({ side }) => side)).size;
  expect([...topics.keys()].map(sidesOf)).toEqual([2, 2, 2, 2, 2]);
});

test("a decision does not pass to a term that differs in a small word or a sign", () => {
  const { review } = freshReview();
  review.decide([
    accept("to swarm", "essaimer"),
    reject("to swarm", "essaim"),
    accept("C++", "C++"),
    accept("hive with frames", "ruche à cadres"),
  ]);
  const entries = review.translate(["swarm", "C#", "hive without frames"]);
  expect(firsts(entries)[0]).toBe("essaim");
  expect(entries.flatMap(({ translations }) => translations).filter(({ score }) => score === 1)).toEqual([]);
  expect(() => review.decide([accept("\u200b", "ruche")])).toThrow("empty side");
});

test("texts that are read late are those of the model, or refused", async () => {
  const { path } = freshReview();
  const [early, late] = [loadModel(path, { lazyTexts: true }), loadModel(path, { lazyTexts: true })];
  expect(examplesOf(early, "source", "honey", 3)).toEqual(examplesOf(loadModel(path), "source", "honey", 3));
  await align({ ...options, limit: 5, model: path });
  expect(firsts(translate(late, ["honey"]))).toEqual(["miel"]);
  expect(() => examplesOf(late, "source", "honey", 3)).toThrow("saved again");
});
