import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  type AlignEvent,
  align,
  encodedPhrases,
  encodeTerms,
  findSynonyms,
  loadModel,
  trainOneLanguage,
  translate,
} from "../src/index.js";
import { corpora, dictionary, firsts, scratch } from "./sample.js";

const folder = scratch();
const cache = join(folder, "cache");
const shared = { ...corpora, dictionary, cache, terms: ["honey", "winter wax queen", "xqzt"] };

test("`sum` ranks as `mean` does", async () => {
  const [sum, mean] = [
    await align({ ...shared, method: "sum", retrieval: "nearest" }),
    await align({ ...shared, method: "mean", retrieval: "nearest" }),
  ];
  expect(firsts(sum.glossary)).toEqual(firsts(mean.glossary));
  expect(firsts(sum.glossary)).toEqual([expect.any(String), expect.any(String), undefined]);
});

test.each(["mean", "sum"])("a word that %s passes over takes its share of the score", async (method) => {
  const [whole, half] = (await align({ ...shared, method, terms: ["honey", "xqzt honey"] })).glossary;
  const [{ target, score }] = whole.translations;
  expect(half.translations[0]).toMatchObject({ target, score: score / 2 });
});

test("a trained encoder is cached, and its saved model answers unseen phrases as the run did", async () => {
  const options = { ...shared, method: "stf-rnn", steps: 2, model: join(folder, "two.db") };
  const { glossary } = await align(options);
  const events: AlignEvent[] = [];
  await align({ ...options, terms: ["bee"], onEvent: (event) => events.push(event) });
  expect(events.filter((event) => event.type === "progress" && !event.cached)).toEqual([]);

  const model = loadModel(options.model);
  await encodeTerms(model, shared.terms);
  expect(translate(model, shared.terms, { examples: true })).toEqual(glossary);
  expect(firsts(glossary)[1]).toBeDefined();

  expect(encodedPhrases(model).terms.has("winter sugar syrup")).toBe(false);
  await encodeTerms(model, ["winter sugar syrup"]);
  const { terms, targets } = encodedPhrases(model);
  expect(terms.get("winter sugar syrup")).toHaveLength(targets.columns);
});

test("a model of one language answers with synonyms, never with the term itself", async () => {
  const options = { corpus: corpora.source, cache, steps: 2, top: 3 };
  const model = await trainOneLanguage(options);
  const { entries } = await findSynonyms(["hive"], { ...options, method: "tf-rnn" });
  expect(translate(model, ["hive"], { top: 3 })).toEqual(entries);
  expect(entries[0].translations.map(({ target }) => target)).not.toContain("hive");
});

function tokenFile(name: string, ...sentences: Record<string, number[]>[]): string {
  const lines = sentences.map((words) => JSON.stringify({ words: Object.keys(words), vectors: Object.values(words) }));
  writeFileSync(join(folder, name), lines.join("\n"));
  return join(folder, name);
}

const sourceTokens = tokenFile("en.jsonl", { Bees: [1, 0, 0], the: [9, 9, 9], honey: [0, 1, 0] }, { wax: [0, 0, 1] });
const targetTokens = tokenFile("fr.jsonl", { cire: [5, 0, 0], miel: [0, 5, 0], ruche: [0, 0, 5] });

test.each(["mean", "reduce", "ends", "concatenation"])("%s reads token vectors from files", async (method) => {
  const { glossary } = await align({ ...shared, method, sourceTokens, targetTokens, terms: ["bee", "wax", "smoke"] });
  expect(firsts(glossary)).toEqual(["cire", "ruche", undefined]);
});

test.each([
  [{ sourceTokens }, "Only one side has token vectors"],
  [{ sourceTokens, targetTokens: tokenFile("short.jsonl", { cire: [1, 0], miel: [0, 1] }) }, "have 3 numbers"],
  [{ sourceTokens, targetTokens: tokenFile("other.jsonl", { xqzt: [1, 0, 0] }) }, "none of the corpus's words"],
  [{ sourceTokens, targetTokens, contextual: "a/b" }, "Leave one out"],
  [{ sourceTokens, targetTokens, window: 3 }, "no use for the window option"],
  [{ method: "mean", contextual: "a/b", lengths: "same" as const }, "mean with contextual vectors has no use"],
  [{ contextual: "none" }, "no contextual model"],
  [{ objective: "plain" as const }, "sum has no use for the objective option"],
])("refuses inputs that do not fit (%#)", async (given, message) => {
  await expect(align({ ...shared, method: "sum", ...given })).rejects.toThrow(message);
});
