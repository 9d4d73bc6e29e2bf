import { expect, test } from "vitest";
import { expectClose, plainProduct, plainTranspose } from "../test/reference.js";
import { matrixFrom, rowOf, selectRows } from "./matrix.js";
import type { EncodedText, Word2VecOptions } from "./negative-sampling.js";
import { trainPhraseVectors } from "./phrase-vectors.js";
import { createRandom } from "./random.js";
import { normaliseRows } from "./scaling.js";
import { topK } from "./top-k.js";
import { trainCbow, trainSkipGram, trainSubwords } from "./word2vec.js";

const OPTIONS: Word2VecOptions = {
  dimensions: 13,
  window: 3,
  negatives: 5,
  epochs: 3,
  learningRate: 0.025,
  subsample: 0.01,
  seed: 1,
  threads: 1,
};

/** Sentences of 7 words, each drawn from one of 6 topics of 10 words. */
function topicalText(sentences: number): EncodedText {
  const random = createRandom(1);
  const tokens = new Uint32Array(7 * sentences).map((_, i) => 10 * (Math.floor(i / 7) % 6) + 10 * random());
  return { tokens, sentenceStarts: new Uint32Array(sentences + 1).map((_, i) => 7 * i), vocabularySize: 60 };
}

function oneSentence(tokens: ArrayLike<number>, vocabularySize: number): EncodedText {
  return { tokens: Uint32Array.from(tokens), sentenceStarts: Uint32Array.of(0, tokens.length), vocabularySize };
}

test.each([1, 2])("on %i threads, the nearest words are those of the same topic", (threads) => {
  const vectors = normaliseRows(trainSkipGram(topicalText(6000), { ...OPTIONS, threads }).input);
  const { ids } = topK(vectors, vectors, 10);
  expect(ids.every((word, slot) => Math.floor(word / 10) === Math.floor(slot / 100))).toBe(true);
});

test.each([1, 4, 13])("the steps match plain gradient descent in %i dimensions", (dimensions) => {
  // With one word, every negative is the centre and is left out, so no random draw matters.
  const text = oneSentence([0, 0, 0], 1);
  const options = { ...OPTIONS, dimensions, window: 1, subsample: 0, epochs: 8, learningRate: 0.5 };
  const expected = trainSkipGram(text, { ...options, epochs: 0 });
  const [x, y] = [expected.input.data, expected.output.data];
  for (let step = 0; step < 4 * options.epochs; step++) {
    const rate = options.learningRate * (1 - Math.floor(step / 4) / options.epochs);
    const gradient = rate / (1 + Math.exp(x.reduce((sum, value, i) => sum + value * y[i], 0)));
    for (let i = 0; i < dimensions; i++) [x[i], y[i]] = [x[i] + gradient * y[i], y[i] + gradient * x[i]];
  }
  const actual = trainSkipGram(text, options);
  expectClose(actual.input, expected.input, 1e-3);
  expectClose(actual.output, expected.output, 1e-3);
});

test.each([1, 3, 6])("with %i negatives, products reach the shifted PMI (Levy and Goldberg 2014)", (negatives) => {
  const { input, output } = trainSkipGram(topicalText(6000), { ...OPTIONS, negatives, subsample: 0 });
  const products = plainProduct(input, plainTranspose(output)).data;
  const sameTopic = products.filter((_, i) => Math.floor(i / 600) === Math.floor((i % 60) / 10));
  // A word is no negative where it is the centre, which is in a tenth of the windows of its topic.
  const expected = Math.log(6 / (negatives * 0.9));
  expect(sameTopic.reduce((sum, product) => sum + product) / sameTopic.length).toBeCloseTo(expected, 1);
});

test("one thread gives the same weights for the same seed only", () => {
  const text = topicalText(200);
  expect(trainSkipGram(text, OPTIONS)).toEqual(trainSkipGram(text, OPTIONS));
  expect(trainSkipGram(text, { ...OPTIONS, seed: 2 })).not.toEqual(trainSkipGram(text, OPTIONS));
});

test("windows stay within a sentence", () => {
  const text = { ...oneSentence([0, 1, 2], 3), sentenceStarts: Uint32Array.of(0, 1, 1, 2, 3) };
  expect(trainSkipGram(text, { ...OPTIONS, subsample: 0 })).toEqual(trainSkipGram(text, { ...OPTIONS, epochs: 0 }));
});

test("an overlong sentence is trained to its end, and an absent word not at all", () => {
  const tokens = new Uint32Array(25_000).map((_, i) => (i < 24_990 ? i % 5 : 5));
  const { output } = trainSkipGram(oneSentence(tokens, 7), { ...OPTIONS, epochs: 1 });
  expect(rowOf(output, 5).some((value) => value !== 0)).toBe(true);
  expect(rowOf(output, 6).every((value) => value === 0)).toBe(true);
});

test("an empty text gives empty matrices", () => {
  expect(trainSkipGram(oneSentence([], 0), OPTIONS).input).toMatchObject({ rows: 0, columns: 13 });
});

test("progress rises to 1, and what it throws stops the training", () => {
  const shares: number[] = [];
  trainSkipGram(topicalText(100), { ...OPTIONS, onProgress: (done) => shares.push(done) });
  expect(shares).toEqual([1 / 3, 2 / 3, 1]);
  const onProgress = (): never => {
    throw new Error("stop");
  };
  expect(() => trainSkipGram(topicalText(6000), { ...OPTIONS, threads: 2, onProgress })).toThrow(/^stop$/);
});

test("bad input is refused", () => {
  expect(() => trainSkipGram(oneSentence([0, 3], 3), OPTIONS)).toThrow("Word 3 does not exist");
  expect(() => trainSkipGram(topicalText(9), { ...OPTIONS, window: 0 })).toThrow("window must be");
  expect(() => trainSkipGram(topicalText(9), { ...OPTIONS, subsample: -1 })).toThrow("subsample must be");
  expect(() => trainSkipGram(topicalText(9), { ...OPTIONS, dimensions: 1e8 })).toThrow("4 is the limit");
  expect(() => trainSkipGram(topicalText(600), { ...OPTIONS, learningRate: 1e6 })).toThrow("diverged");
});

/** Each word's bag is its own row and one that it shares with its neighbour. */
const PAIRED_BAGS = {
  starts: new Uint32Array(61).map((_, word) => 2 * word),
  rows: new Uint32Array(120).map((_, at) => (at % 2 ? 60 + (at >> 2) : at / 2)),
  rowCount: 90,
};

test.each([1, 2])("on %i threads, CBOW and subwords also find the topics", (threads) => {
  const [text, options] = [topicalText(6000), { ...OPTIONS, dimensions: 21, threads }];
  for (const { input } of [trainCbow(text, options), trainSubwords(text, PAIRED_BAGS, options)]) {
    const vectors = normaliseRows(selectRows(input, [...Array(60).keys()]));
    const { ids } = topK(vectors, vectors, 10);
    expect(ids.every((word, slot) => Math.floor(word / 10) === Math.floor(slot / 100))).toBe(true);
  }
});

/** One step of a positive pair from the same starting point, as a change for each side. */
function positiveStep(x: ArrayLike<number>, y: ArrayLike<number>, rate: number): [number[], number[]] {
  const gradient = rate / (1 + Math.exp(Array.from(x).reduce((sum, value, i) => sum + value * y[i], 0)));
  return [Array.from(y, (value) => gradient * value), Array.from(x, (value) => gradient * value)];
}

const ONE_WORD = { ...OPTIONS, dimensions: 21, window: 1, subsample: 0, epochs: 8, learningRate: 0.5 };

test("CBOW's steps match plain gradient descent", () => {
  const text = oneSentence([0, 0], 1);
  const expected = trainCbow(text, { ...ONE_WORD, epochs: 0 });
  const [x, y] = [expected.input.data, expected.output.data];
  for (let step = 0; step < 16; step++) {
    const [dx, dy] = positiveStep(x, y, 0.5 * (1 - (step >> 1) / 8));
    for (const i of x.keys()) [x[i], y[i]] = [x[i] + dx[i], y[i] + dy[i]];
  }
  expectClose(trainCbow(text, ONE_WORD).input, expected.input, 1e-3);
});

test("a bag predicts through its mean, and each of its rows takes the whole step", () => {
  const [text, bags] = [
    oneSentence([0, 0], 1),
    { starts: Uint32Array.of(0, 2), rows: Uint32Array.of(0, 1), rowCount: 2 },
  ];
  const { input, output } = trainSubwords(text, bags, { ...ONE_WORD, epochs: 0 });
  const [a, b, y] = [rowOf(input, 0), rowOf(input, 1), output.data];
  for (let epoch = 0; epoch < 8; epoch++) {
    const mean = a.map((value, i) => (value + b[i]) / 2);
    for (let token = 0; token < 2; token++) {
      const [dx, dy] = positiveStep(mean, y, 0.5 * (1 - epoch / 8));
      for (const i of y.keys()) [a[i], b[i], y[i]] = [a[i] + dx[i], b[i] + dx[i], y[i] + dy[i]];
    }
  }
  expectClose(trainSubwords(text, bags, ONE_WORD).input, input, 1e-3);
});

test("a phrase learns from the words on both sides, against outputs that stay as they are", () => {
  const text = oneSentence([0, 0, 0, 0], 1);
  const phrase = { phraseCount: 1, ids: Uint32Array.of(0), starts: Uint32Array.of(1), ends: Uint32Array.of(3) };
  const output = matrixFrom([Array.from({ length: 21 }, (_, i) => Math.sin(i) / 3)]);
  const expected = trainPhraseVectors(text, phrase, output, { ...ONE_WORD, epochs: 0 });
  for (let step = 0; step < 16; step++) {
    const [dx] = positiveStep(expected.data, output.data, 0.5 * (1 - ((step >> 1) + 1 / 4) / 8));
    for (const i of dx.keys()) expected.data[i] += dx[i];
  }
  expectClose(trainPhraseVectors(text, phrase, output, ONE_WORD), expected, 1e-3);
});
