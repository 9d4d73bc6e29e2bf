import fc from "fast-check";
import { expect, test } from "vitest";
import { QUICK, randomMatrix } from "../test/reference.js";
import {
  encodeSequences,
  packTransformer,
  rowOf,
  type Sequences,
  setThreads,
  type TransformerWeights,
} from "./index.js";

// The values are checked in phrase-encoders, against a plain BERT and against sentence-transformers.

function randomWeights(width: number, innerWidth: number): TransformerWeights {
  let seed = 0;
  const vector = (length: number) => randomMatrix(1, length, seed++).data;
  const linear = (outputs: number, inputs: number) => ({
    weight: randomMatrix(outputs, inputs, seed++),
    bias: vector(outputs),
  });
  const norm = () => ({ gain: vector(width), bias: vector(width) });
  const square = () => linear(width, width);
  const blocks = Array.from({ length: 2 }, () => ({
    query: square(),
    key: square(),
    value: square(),
    mix: square(),
    attentionNorm: norm(),
    expand: linear(innerWidth, width),
    contract: linear(width, innerWidth),
    outputNorm: norm(),
  }));
  return { positions: randomMatrix(150, width, seed++), inputNorm: norm(), blocks, heads: 2, epsilon: 1e-12 };
}

const transformer = packTransformer(randomWeights(24, 40));

function sequencesOf(lists: number[][]): Sequences {
  const starts = new Uint32Array(lists.length + 1);
  for (const [i, list] of lists.entries()) starts[i + 1] = starts[i] + list.length;
  return { vectors: randomMatrix(10, 24, 99), tokens: Uint32Array.from(lists.flat()), starts };
}

test("a sequence has the same bits alone as in any batch, on any number of threads", () => {
  const sequence = fc.oneof(fc.array(fc.nat(9)), fc.array(fc.nat(9), { maxLength: 150, size: "max" }));
  const batch = fc.array(sequence, { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(batch, fc.integer({ min: 1, max: 4 }), fc.constantFrom("mean", "first"), (lists, threads, pooling) => {
      setThreads(threads);
      const together = encodeSequences(transformer, sequencesOf(lists), pooling);
      expect(together.data.every(Number.isFinite)).toBe(true);
      for (const [i, list] of lists.entries()) {
        expect(rowOf(together, i)).toEqual(encodeSequences(transformer, sequencesOf([list]), pooling).data);
      }
    }),
    QUICK,
  );
});

test("an empty sequence gives zeros", () => {
  expect([...encodeSequences(transformer, sequencesOf([[]]), "first").data]).toEqual(Array(24).fill(0));
});

test("progress rises to 1", () => {
  const seen: number[] = [];
  setThreads(1);
  encodeSequences(transformer, sequencesOf(Array(4).fill(Array(100).fill(1))), "mean", (done) => seen.push(done));
  expect(seen).toEqual([0, 0.25, 0.5, 0.75, 1]);
});

test("sizes that the kernels cannot take are refused", () => {
  expect(() => encodeSequences(transformer, sequencesOf([[10]]), "mean")).toThrow("Token 10");
  expect(() => encodeSequences(transformer, sequencesOf([Array(151).fill(0)]), "mean")).toThrow("Position 150");
  expect(() => packTransformer(randomWeights(20, 40))).toThrow(RangeError);
  expect(() => packTransformer({ ...randomWeights(24, 40), heads: 4 })).toThrow("head");
  expect(() => packTransformer({ ...randomWeights(24, 40), positions: randomMatrix(5, 16, 1) })).toThrow("gain");
});
