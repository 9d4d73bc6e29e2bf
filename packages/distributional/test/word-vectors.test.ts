import { createRandom, type Matrix, normaliseRows, topK } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import {
  encodeText,
  findNgrams,
  lookUpVectors,
  trainExtendedSkipGram,
  trainVectors,
  VECTOR_MODELS,
} from "../src/index.js";

const TOPICS = ["honey nectar pollen clover", "frame smoker veil glove", "mite virus moth hornet"].map((topic) =>
  topic.split(" "),
);
const random = createRandom(1);
const text = encodeText(
  Array.from({ length: 1500 }, (_, at) => Array.from({ length: 8 }, () => TOPICS[at % 3][Math.floor(4 * random())])),
);
const OPTIONS = { dimensions: 16, negatives: 3, subsample: 0, epochs: 5 };
const topicOf = (id: number): number => TOPICS.findIndex((topic) => topic.includes(text.words[id]));
const nearestTopics = (queries: Matrix, words: Matrix, k: number): number[] =>
  Array.from(topK(normaliseRows(queries), normaliseRows(words), k).ids, topicOf);

test.each(VECTOR_MODELS)("%s puts the words of a topic together", (model) => {
  const { vectors } = trainVectors(text, model, { ...OPTIONS, epochs: model === "glove" ? 200 : 5 });
  expect(nearestTopics(vectors, vectors, 2)).toEqual(text.words.flatMap((_, id) => [topicOf(id), topicOf(id)]));
});

test("an unknown word lands by the words that it resembles", () => {
  const trained = trainVectors(text, "subword", OPTIONS);
  expect(nearestTopics(lookUpVectors(trained, ["honeydew", "smokers", "hornets"]), trained.vectors, 1)).toEqual([
    0, 1, 2,
  ]);
});

test("the extended skip-gram puts phrases by their words, and changes no word", () => {
  const ngrams = findNgrams(text, { maxWords: 4 });
  const { words, phrases } = trainExtendedSkipGram(text, ngrams, OPTIONS);
  expect(nearestTopics(phrases, words, 1)).toEqual(ngrams.phrases.map(([first]) => topicOf(first)));
  expect(words).toEqual(trainVectors(text, "skip-gram", OPTIONS).vectors);
});
