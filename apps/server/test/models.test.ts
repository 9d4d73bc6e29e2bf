import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { align } from "@phrasalign/aligner";
import { FORMATS, readPairs } from "@phrasalign/glossary";
import { beforeAll, describe, expect, test } from "vitest";
import type { Change, Entry } from "../src/schemas/index.js";
import { CACHE, type Client, copyOf, expectFailure, newFolder, SAMPLE, serving } from "./serving.js";

const MODEL = join(newFolder(), "bees.db");

async function alignInto(model: string, limit: number): Promise<void> {
  const dictionary = await readPairs(join(SAMPLE, "en-fr.tsv"));
  const corpora = {
    source: join(SAMPLE, "en"),
    target: join(SAMPLE, "fr"),
    sourceLanguage: "en",
    targetLanguage: "fr",
  };
  await align({ ...corpora, dictionary, prior: "none", cache: CACHE, threads: 1, limit, model });
}

const targetsOf = ({ translations }: Entry): string[] => translations.map(({ target }) => target);
const accept = (source: string, target: string): Change => ({ source, target, status: "accepted" });
const reject = (source: string, target: string): Change => ({ source, target, status: "rejected" });

let server: Client;
let served: string;
beforeAll(async () => {
  await alignInto(MODEL, 200);
  served = copyOf(MODEL);
  server = await serving({ models: [served, served] });
});

describe("look-ups", () => {
  test("lists the model once", async () => {
    const info = { id: "bees", name: "bees", sourceLanguage: "en", targetLanguage: "fr", terms: 200 };
    expect(await server.call("listModels")).toEqual({ models: [{ ...info, similarities: false }] });
  });

  test("translates in both directions, with reasons, and counts what the cache served", async () => {
    const entry = await server.call("translate", { term: "honey", explain: true });
    expect(entry.translations[0]).toMatchObject({ target: "miel", explanation: { words: [{ target: "miel" }] } });
    expect(await server.call("translate", { term: "honey", explain: true })).toEqual(entry);
    expect(targetsOf(await server.call("translate", { term: "miel", reverse: true }))[0]).toBe("honey");
    const metrics = await (await server.send("metrics")).text();
    expect(metrics).toContain('phrasalign_look_ups_total{cache="hit"} 1\n');
    expect(metrics).toContain('route="/api/models/:model/translate",status="200"} 3\n');
  });

  test("a batch keeps its order, and lets other requests pass", async () => {
    const terms = Array.from({ length: 3000 }, (_, at) => ["wax", "young strong colony", "qqq"][at % 3]);
    const batch = server.call("translateBatch", { terms, top: 1 });
    let [answered, over] = [0, false];
    void batch.finally(() => (over = true));
    for (; !over; answered++) await server.call("translate", { term: "bee" });
    expect(answered).toBeGreaterThan(5);
    const { entries } = await batch;
    expect(entries.map(({ source }) => source)).toEqual(terms);
    expect(entries.slice(0, 3).map(targetsOf)).toEqual([["cire"], [expect.stringContaining("colonie")], []]);
  });

  test("gives sentences, synonyms, vectors and the map", async () => {
    const { examples } = await server.call("examples", { term: "miel", side: "target", size: 2 });
    expect(examples.map(({ match }) => match.slice(0, 4).toLowerCase())).toEqual(["miel", "miel"]);
    expect((await server.call("synonyms", { term: "honey", top: 3 })).synonyms).toHaveLength(3);
    expect((await server.call("vectors", { terms: ["honey", "qqq"] })).vectors).toEqual([expect.any(Array), null]);
    const { topics, points } = await server.call("map", { topics: 3, size: 40 });
    expect([topics.length, new Set(points.map(({ side }) => side)).size]).toEqual([3, 2]);
  });

  test.each([
    ["translate", { term: " " }, 400, "REQUEST_INVALID", '"term" must not be blank'],
    ["translate", { term: "bee", tpo: 1 }, 400, "REQUEST_INVALID", '"tpo"'],
    ["listTerms", { order: "size" }, 400, "REQUEST_INVALID", "glossary, score"],
    ["acceptAbove", { minScore: null }, 400, "REQUEST_INVALID", '"minScore"'],
    ["decide", { changes: [{ source: "bee", target: "abeille" }] }, 400, "REQUEST_INVALID", "status"],
    ["translateBatch", { terms: Array(2000).fill("bee"), top: 100 }, 413, "REQUEST_TOO_LARGE", "top"],
    ["exportGlossary", { format: "pdf" }, 400, "UNKNOWN_FORMAT", "tbx2"],
    ["exportGlossary", { format: "tbx", include: "accepted" }, 422, "UNFIT_FOR_FORMAT", "empty"],
  ] as const)("refuses a bad %s (%#)", (name, input, status, code, words) =>
    expectFailure(server.send(name, input), status, code, words),
  );

  test("takes no path for a model", () =>
    expectFailure(server.send("getModel", undefined, MODEL), 404, "MODEL_UNKNOWN"));
});

describe("review", () => {
  test("searches without accents or case, orders, filters and pages", async () => {
    const sources = async (query: object): Promise<string[]> =>
      (await server.call("listTerms", query)).terms.map(({ source }) => source);
    expect(await sources({ search: "GELEE roy" })).toContain("royal jelly");
    expect(await sources({ search: "oeuf" })).toContain("egg");
    const all = await sources({ order: "alphabet", limit: 500 });
    expect(all.map((term) => term.toLowerCase())).toEqual(all.map((term) => term.toLowerCase()).sort());
    expect(await sources({ order: "alphabet", offset: 190, limit: 20 })).toEqual(all.slice(190));
    const { terms, total } = await server.call("listTerms", { order: "doubt", minScore: 0.5, maxScore: 0.9 });
    const scores = terms.map(({ translations }) => translations[0].score);
    expect(scores).toEqual(scores.filter((score) => score >= 0.5 && score <= 0.9).sort((a, b) => a - b));
    expect(total).toBeGreaterThan(10);
  });

  test("a decision reaches look-ups, the list and related terms, and can be undone", async () => {
    const before = await server.call("listTerms", { limit: 500 });
    const [wrong] = targetsOf(await server.call("translate", { term: "wax" }));
    const changes = [reject("wax", wrong), accept("queen", "reine"), accept("wing of a bee", "aile d'abeille")];
    const { undo } = await server.call("decide", { changes });

    expect(targetsOf(await server.call("translate", { term: "wax" }))).not.toContain(wrong);
    expect(await server.call("getTerm", { term: "wax" })).toMatchObject({
      status: "pending",
      decisions: [changes[0]],
    });
    const { counts, terms } = await server.call("listTerms", { status: "accepted" });
    expect(counts).toEqual({ all: 201, pending: 199, accepted: 2, rejected: 0 });
    expect(terms.map((term) => targetsOf(term)[0])).toEqual(["reine", "aile d'abeille"]);
    const after = (await server.call("listTerms", { limit: 200 })).terms;
    const fresh = await server.call("translateBatch", { terms: after.map(({ source }) => source), examples: true });
    expect(after.map(({ status: _, ...entry }) => entry)).toEqual(fresh.entries);
    const related = ({ source }: Entry): boolean => source.startsWith("queen ");
    expect(after.filter(related)).not.toEqual(before.terms.filter(related));

    await server.call("decide", { changes: undo });
    // On a busy machine the page is sent while the list is still being ranked again.
    expect(await server.call("listTerms", { limit: 500 })).toEqual({ ...before, settled: expect.any(Boolean) });
  });

  test("accepting all above a score is one step, and leaves decided terms alone", async () => {
    const first = await server.call("decide", { changes: [..."abcde"].map((target) => reject("honey", target)) });
    const sure = await server.call("listTerms", { minScore: 0.9, status: "pending", limit: 500 });
    const { undo } = await server.call("acceptAbove", { minScore: 0.9 });
    expect(undo).toEqual(
      sure.terms.map((term) => ({ source: term.source, target: targetsOf(term)[0], status: null, was: "accepted" })),
    );
    expect((await server.call("listTerms")).counts).toMatchObject({ accepted: sure.total, rejected: 1 });
    await server.call("decide", { changes: [...undo, ...first.undo] });
    expect(await server.call("listDecisions")).toEqual({ decisions: [] });
  });

  test("exports what the list shows, less what came up after a rejection, or the accepted pairs alone", async () => {
    const { undo } = await server.call("decide", { changes: [accept("hive", "ruche"), reject("bee", "abeille")] });
    const download = async (name: string, query: object): Promise<unknown> => {
      const response = await server.send("exportGlossary", query);
      expect(response.headers.get("content-disposition")).toContain(name);
      const path = join(newFolder(), name);
      writeFileSync(path, Buffer.from(await response.arrayBuffer()));
      return readPairs(path, { source: "en", target: "fr" });
    };
    expect(await download("bees.xlsx", { format: "xlsx", include: "accepted" })).toEqual([
      { source: "hive", target: "ruche" },
    ]);
    const { terms } = await server.call("listTerms", { limit: 500 });
    const listed = terms.flatMap((term) => targetsOf(term).map((target) => ({ source: term.source, target })));
    expect(await download("bees.csv", { format: "csv" })).toEqual(listed.filter(({ source }) => source !== "bee"));
    expect(listed).not.toContainEqual({ source: "bee", target: "abeille" });
    expect((await server.call("about")).formats.map(({ name }) => name)).toEqual(Object.keys(FORMATS));
    await server.call("decide", { changes: undo });
  });

  test("carries on when the model is aligned again", async () => {
    await server.call("decide", { changes: [accept("hive", "ruche")] });
    await alignInto(served, 50);
    expect((await server.call("listTerms")).counts).toEqual({ all: 50, pending: 49, accepted: 1, rejected: 0 });
    const backwards = { changes: [accept("miel", "honey")], languages: "fr-en" };
    await expectFailure(server.send("decide", backwards), 409, "MODEL_CHANGED");
    await server.call("decide", { changes: [reject("bee", "miel")], languages: "en-fr" });
    expect((await server.call("listDecisions")).decisions).toEqual([accept("hive", "ruche"), reject("bee", "miel")]);
    expect((await server.call("listModels")).models[0].terms).toBe(50);
  });
});

test("with room for one model, two take turns, and one that was missing for a while comes back", async () => {
  const models = [copyOf(MODEL), copyOf(MODEL)];
  const two = await serving({ models, openModels: 1, onError: () => {} });
  await Promise.all(["bees", "bees-2"].map((id) => two.call("decide", { changes: [accept("hive", id)] }, id)));
  expect(await (await two.send("metrics")).text()).toContain("phrasalign_open_models 1\n");
  await two.call("getModel", undefined, "bees-2");
  renameSync(models[0], `${models[0]}.away`);
  await expectFailure(two.send("listDecisions"), 500, "MODEL_MISSING");
  renameSync(`${models[0]}.away`, models[0]);
  expect(await two.call("listDecisions")).toEqual({ decisions: [accept("hive", "bees")] });
});

test("an unlisted term that is accepted, withdrawn and accepted again is listed", async () => {
  const own = await serving({ models: [copyOf(MODEL)] });
  const totals = [];
  for (const status of ["accepted", null, "accepted"] as const) {
    await own.call("decide", { changes: [{ source: "zorg frame", target: "cadre zorg", status }] });
    totals.push((await own.call("listTerms", { search: "zorg" })).total);
  }
  expect(totals).toEqual([1, 0, 1]);
});

describe("the termbase", () => {
  const sourcesIn = async (own: Client, query: object): Promise<string[]> =>
    (await own.call("listTerms", { limit: 500, ...query })).terms.map(({ source }) => source);

  test("a second tab is told, and any step is undone from the history", async () => {
    const own = await serving({ models: [copyOf(MODEL)] });
    const first = await own.call("decide", { changes: [{ ...accept("hive", "ruche"), was: null }], by: "Ann" });
    const stale = { changes: [{ ...reject("hive", "ruche"), was: null }] };
    await expectFailure(own.send("decide", stale), 409, "CONFLICT", "accepted");
    const bulk = await own.call("acceptAbove", { minScore: 0.5, maxScore: 0.9 });
    await own.call("decide", { changes: [{ ...reject("hive", "ruche"), was: "accepted" }] });
    await expectFailure(own.send("decide", { changes: first.undo }), 409, "CONFLICT", "rejected");
    await own.call("undo", { step: bulk.step.id });
    expect((await own.call("listTerms")).counts).toMatchObject({ accepted: 0, rejected: 0 });
    expect((await own.call("history")).steps).toMatchObject([{ action: "undo" }, {}, { undone: true }, { by: "Ann" }]);
  });

  test("drops, respells, edits and merges, and the list follows", async () => {
    const own = await serving({ models: [copyOf(MODEL)] });
    await own.call("drop", { terms: [{ term: "nectar", dropped: true }] });
    await own.call("respell", { term: "hive", spelling: "bee house" });
    const listed = await sourcesIn(own, { order: "worth" });
    expect(["nectar", "hive", "bee house"].map((term) => listed.includes(term))).toEqual([false, false, true]);
    expect(await sourcesIn(own, { status: "dropped" })).toEqual(["nectar"]);
    expect((await own.call("examples", { term: "bee house", size: 1 })).examples[0].match).toMatch(/hive/i);

    await own.call("decide", { changes: [accept("bee house", "ruche"), accept("skep", "ruche")] });
    expect((await own.call("suggestMerges", { term: "skep" })).merges).toMatchObject([
      { terms: ["skep", "bee house"] },
    ]);
    const seen = (await own.call("listConcepts")).concepts.map(({ concept, revision }) => ({
      id: concept.id,
      was: revision,
    }));
    const [{ concept, revision }] = (await own.call("mergeConcepts", { concepts: seen })).concepts;
    const terms = [...concept.terms, { language: "fr", text: "miel", status: "forbidden" }];
    const change = { id: concept.id, was: revision, concept: { ...concept, terms } };
    await own.call("editConcepts", { changes: [change] });
    await expectFailure(own.send("editConcepts", { changes: [{ ...change, concept: null }] }), 409, "CONFLICT");
    expect((await own.call("listTerms", { search: "honey" })).terms.flatMap(targetsOf)).not.toContain("miel");
    expect(await sourcesIn(own, { status: "accepted" })).toEqual(["bee house", "skep"]);
    expect((await own.call("listConcepts", { term: "skep" })).total).toBe(1);
    expect((await own.call("definitions", { term: "qqq" })).examples).toEqual([]);
  });

  test("takes back an exported sheet, and names a bad file as its sender does", async () => {
    const own = await serving({ models: [copyOf(MODEL)] });
    await own.call("decide", { changes: [accept("hive", "rucher")] });
    const sheet = await (
      await own.send("exportGlossary", { format: "csv", include: "accepted", concepts: true })
    ).text();
    const formOf = (text: string): FormData => {
      const form = new FormData();
      form.append("termbase", new Blob([text]), "terms.csv");
      return form;
    };
    expect(await own.call("importTermbase", formOf(sheet.replace("rucher", "ruchette")))).toMatchObject({ changed: 1 });
    expect((await own.call("listDecisions")).decisions).toEqual([accept("hive", "ruchette")]);
    expect(await (await own.send("importTermbase", formOf(""))).json()).toMatchObject({
      message: expect.stringMatching(/^terms.csv: /),
    });
  });

  test("serves every pair of a file, and what its latest alignment added", async () => {
    const model = copyOf(MODEL);
    const own = await serving({ models: [model] });
    await alignInto(model, 205);
    const added = (await own.call("report")).new;
    expect([added.length >= 5, await sourcesIn(own, { new: true })]).toEqual([true, added]);
    const corpora = { source: join(SAMPLE, "fr"), target: join(SAMPLE, "en") };
    await align({ ...corpora, prior: "none", cache: CACHE, threads: 1, limit: 20, model });
    expect((await own.call("getModel")).pairs.map(({ name }) => name)).toEqual(["en-fr", "fr-en"]);
    await own.call("decide", { pair: "en-fr", changes: [accept("hive", "ruche")] });
    expect((await own.call("listTerms", { pair: "en-fr" })).counts).toMatchObject({ all: 205, accepted: 1 });
    expect((await own.call("listDecisions")).decisions).toEqual([accept("ruche", "hive")]);
    await expectFailure(own.send("listTerms", { pair: "en-de" }), 404, "PAIR_MISSING", "en-fr, fr-en");
  });
});
