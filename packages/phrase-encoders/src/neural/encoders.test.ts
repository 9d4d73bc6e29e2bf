import { createRandom, rowOf } from "@phrasalign/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { useBackend } from "../backends/index.js";
import {
  drawWeights,
  type EncoderName,
  encodeBatch,
  encodePhrases,
  encoderShapes,
  mapValues,
  NETWORKS,
  POOLINGS,
  uploadWeights,
} from "./index.js";

await useBackend("simd");

const { tanh } = Math;
const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

/** Encodes a phrase whose words and output are one number each. */
async function worked(name: EncoderName, words: number[], cells: Record<string, number[]> = {}): Promise<number[]> {
  const weights = mapValues(encoderShapes(name, 1, 1), ([rows, columns], key) => ({
    rows,
    columns,
    data: Float32Array.from(cells[key] ?? Array(rows * columns).fill(0)),
  }));
  return [...(await encodeBatch(name, uploadWeights(weights), [words.map((word) => Float32Array.of(word))]).data())];
}

const HALVES = { left: [0.5], "left.bias": [0.1], right: [-0.7], "right.bias": [0.2], "output.bias": [0.3] };
const [left, right] = [(word: number) => tanh(0.5 * word + 0.1), (word: number) => tanh(-0.7 * word + 0.2)];
const join = (before: number, after: number): number => tanh(right(before) + left(after));
const inter = (before: number, word: number): number => tanh(0.4 * right(before) + 0.9 * left(word) + 0.3);
const cell = sigmoid(0.1) * tanh(0.3);
const state = sigmoid(0.4) * tanh(cell);
const first = (1 - sigmoid(0.1)) * tanh(0.3);
const update = sigmoid(0.2 + 0.4 * first);

test.each<[EncoderName, number[], Record<string, number[]>, number[]]>([
  ["sum", [1, 2, 6], {}, [9]],
  ["mean", [1, 2, 6], {}, [3]],
  ["concatenation", [1, 2, 6], {}, [1, 2, 6, 0, 0, 0, 0]],
  ["reduce", [1, 2, 6], {}, [6]],
  ["ends", [1, 2, 6], {}, [1, 6]],
  ["ends", [2], {}, [2, 2]],
  ["tf-rnn", [1, 2, 3], { ...HALVES, output: [0.9] }, [tanh(0.9 * join(join(1, 2), join(2, 3)) + 0.3)]],
  ["tf-rnn", [2], { ...HALVES, output: [0.9] }, [tanh(0.9 * join(2, 2) + 0.3)]],
  ["stf-rnn", [1, 2, 3], { ...HALVES, output: [0.4, 0.9] }, [inter(0, 1) + inter(1, 2) + inter(2, 3)]],
  ["cnn", [1, 2], { kernel: [0.1, 0.3] }, [(tanh(0.3) + tanh(0.7) + tanh(0.2)) / 3]],
  ["recurrent", [1, 2], { input: [0.3], state: [0.5] }, [tanh(0.6 + 0.5 * tanh(0.3))]],
  [
    "lstm",
    [1, 2],
    { lstm: [0.1, 0.2, 0.3, 0.4], "lstm.state": [1, 1, 1, 1] },
    [sigmoid(0.8 + state) * tanh(sigmoid(0.4 + state) * cell + sigmoid(0.2 + state) * tanh(0.6 + state))],
  ],
  [
    "gru",
    [1, 2],
    { input: [0.1, 0.2, 0.3], gates: [0.4, 0.5], state: [0.6] },
    [update * first + (1 - update) * tanh(0.6 + 0.6 * sigmoid(0.4 + 0.5 * first) * first)],
  ],
])("%s of %j follows its equation", async (name, words, cells, expected) => {
  expect(await worked(name, words, cells)).toEqual(expected.map((value) => expect.closeTo(value, 5)));
});

const WORD = fc
  .array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 4 })
  .map((row) => Float32Array.from(row, (value) => value / 9));
const PHRASES = fc.array(fc.array(WORD, { maxLength: 4 }), { minLength: 1, maxLength: 6 });
const near = (values: Float32Array): unknown[] => Array.from(values, (value) => expect.closeTo(value, 4));

test.each([...POOLINGS, ...NETWORKS])("%s gives a phrase one vector, whatever else is in its batch", async (name) => {
  const encoder = { name, weights: drawWeights(encoderShapes(name, 4, 6), createRandom(1)) };
  await fc.assert(
    fc.asyncProperty(PHRASES, async (phrases) => {
      const together = await encodePhrases(encoder, phrases);
      for (const [at, phrase] of phrases.entries()) {
        const alone = phrase.length
          ? (await encodePhrases(encoder, [phrase])).data
          : new Float32Array(together.columns);
        expect([...rowOf(together, at)]).toEqual(near(alone));
      }
    }),
    { seed: 1, numRuns: 5 },
  );
});

test.each(NETWORKS)("a residual %s starts as the mean", async (name) => {
  const phrases = [1, 3].map((numRuns) => fc.sample(WORD, { seed: numRuns, numRuns }));
  const { data } = await encodePhrases(
    { name, weights: drawWeights(encoderShapes(name, 4), createRandom(1)) },
    phrases,
  );
  expect([...data]).toEqual(near((await encodePhrases({ name: "mean", weights: {} }, phrases)).data));
});
