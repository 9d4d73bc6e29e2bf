import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { listDocuments, lookUpWords, prepareCorpus } from "../src/index.js";

const sample = fileURLToPath(new URL("../../../datasets/sample/en", import.meta.url));
const { vocabulary } = await prepareCorpus(await listDocuments(sample), "en");

test.each([
  ["give up", ["give", "up"]],
  ["down arrow", ["down", "arrow"]],
  ["virus A", ["virus", "a"]],
  ["frame 2", ["frame", "2"]],
  ["no honey", ["no", "honey"]],
  ["frame without honey", ["frame", "without", "honey"]],
  ["to give", ["give"]],
  ["frame of honey", ["frame", "honey"]],
  ["frame with honey", ["frame", "honey"]],
])("%s keeps what tells it apart and drops a linking word", (phrase, lemmas) => {
  expect(lookUpWords(phrase, vocabulary).map(({ lemma }) => lemma)).toEqual(lemmas);
});
