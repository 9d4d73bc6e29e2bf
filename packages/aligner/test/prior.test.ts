import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { resolvePretrained } from "@phrasalign/phrase-encoders";
import { afterEach, expect, test, vi } from "vitest";
import { align, encodeTerms, loadModel, translate } from "../src/index.js";
import { corpora, firsts, scratch } from "./sample.js";

const options = { ...corpora, prior: "small", terms: ["water", "honey", "royal jelly"] };
afterEach(() => vi.unstubAllEnvs());

test("the small model translates words that have no cognate, and its opinions are saved", {
  timeout: 600_000,
}, async () => {
  const [model, events] = [`${scratch()}/model.db`, []];
  const { glossary } = await align({ ...options, model, explain: true, onEvent: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === "warning")).toEqual([]);
  expect(firsts(glossary)).toEqual(["eau", "miel", "gelée royale"]);
  // `words` is the sum of the links, and the others say where those came from.
  const { signals } = glossary[0].translations[0].explanation;
  const names = signals.map(({ name }) => name);
  expect(names.filter((name) => name !== "words")[0]).toBe("prior");
  expect(translate(loadModel(model), options.terms, { explain: true })).toEqual(glossary);
});

test("a text's cached vector serves any later run, and changes no score", { timeout: 600_000 }, async () => {
  const cache = scratch();
  await align({
    ...options,
    cache,
    terms: ["royal jelly", "a much longer phrase about the queen's cell", "sugar syrup"],
  });
  expect((await align({ ...options, cache })).glossary).toEqual((await align(options)).glossary);
});

test("with no network and no copy, the run says so once and goes on, unless the model was asked for by name", async () => {
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  vi.stubEnv("HF_HUB_CACHE", scratch());
  const events = [];
  const { glossary } = await align({ ...options, prior: undefined, onEvent: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === "warning")).toEqual([
    {
      type: "warning",
      message: expect.stringMatching(/no pretrained model, so its results are worse.*HF_HUB_OFFLINE/),
    },
  ]);
  expect(glossary).toEqual((await align({ ...options, prior: "none" })).glossary);
  await expect(align({ ...options, prior: "some/model" })).rejects.toMatchObject({ code: "PRIOR_UNAVAILABLE" });
});

test("with no network, the run uses the small model if that is on disk, and says so", {
  timeout: 600_000,
}, async () => {
  const [storage, cache] = [join((await resolvePretrained("small")).folder, "../.."), scratch()];
  symlinkSync(storage, join(cache, basename(storage)), "junction");
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  vi.stubEnv("HF_HUB_CACHE", cache);
  const events = [];
  const { glossary } = await align({ ...options, prior: undefined, onEvent: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === "warning")).toEqual([
    { type: "warning", message: expect.stringMatching(/uses .*MiniLM.*on disk.*LaBSE.*HF_HUB_OFFLINE/) },
  ]);
  expect(firsts(glossary)).toEqual(["eau", "miel", "gelée royale"]);
});

test("a contextual model's vectors serve an encoder, also for a phrase that is first seen later", {
  timeout: 600_000,
}, async () => {
  const model = `${scratch()}/model.db`;
  const { glossary } = await align({ ...options, method: "mean", prior: undefined, contextual: "small", model });
  expect(firsts(glossary).slice(0, 2)).toEqual(["eau", "miel"]);
  const saved = loadModel(model);
  await encodeTerms(saved, ["wintertime"]);
  // The noun and its adjective all but tie.
  expect(firsts(translate(saved, ["wintertime"]))[0]).toMatch(/^hiver(nal)?$/);
});

test("a term gets the same score from align and from a saved model that was never asked for it", {
  timeout: 600_000,
}, async () => {
  const [model, terms] = [`${scratch()}/model.db`, ["a jar of thick honey", "sugar syrup", "winter feeding station"]];
  await align({ ...options, model });
  const { glossary } = await align({ ...options, terms, examples: false });
  expect(glossary[0].translations).not.toEqual([]);
  expect(translate(loadModel(model), terms)).toEqual(glossary);
  expect(terms.flatMap((term) => translate(loadModel(model), [term]))).toEqual(glossary);

  vi.stubEnv("HF_HUB_CACHE", scratch());
  const moved = loadModel(model);
  expect(moved.scorer.caveat(["sugar syrup"])).toBeUndefined();
  expect(moved.scorer.caveat(terms)).toMatch(/lacks .*MiniLM/);
  expect(firsts(translate(moved, terms))[1]).toBe("sirop de sucre");
});
