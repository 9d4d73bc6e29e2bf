import fc from "fast-check";
import { expect, test } from "vitest";
import { integerMatrix, plainTopK, QUICK } from "../test/reference.js";
import { matrixFrom } from "./matrix.js";
import { topK } from "./top-k.js";

function expectReference(queryCount: number, keyCount: number, columns: number, k: number, biased: boolean): void {
  const queries = integerMatrix(queryCount, columns, 1);
  const keys = integerMatrix(keyCount, columns, 2);
  const options = biased ? { bias: integerMatrix(1, keyCount, 3).data } : {};
  expect(topK(queries, keys, k, options)).toEqual(plainTopK(queries, keys, k, options));
}

test("small searches match the reference, ties included", () => {
  fc.assert(fc.property(fc.nat(9), fc.nat(40), fc.nat(9), fc.nat(45), fc.boolean(), expectReference), QUICK);
});

test.each([
  [0, 5, 3, 2, false],
  [5, 0, 3, 2, true],
  [1, 1, 1, 1, false],
  [3, 600, 5, 600, true],
  [35, 259, 261, 3, false],
  [531, 777, 33, 10, true],
])("%i queries, %i keys, %i columns and k = %i match the reference", expectReference);

test("a score of minus infinity ranks last, and NaN is left out", () => {
  const bias = Float32Array.of(-Infinity, 0, 0);
  const { ids, scores } = topK(matrixFrom([[1]]), matrixFrom([[1], [Number.NaN], [-2]]), Infinity, { bias });
  expect([...ids]).toEqual([2, 0, -1]);
  expect([...scores]).toEqual([-2, -Infinity, 0]);
});

test("bad arguments are refused", () => {
  const one = matrixFrom([[1]]);
  expect(() => topK(one, matrixFrom([[1, 2]]), 1)).toThrow("columns");
  expect(() => topK(one, one, -1)).toThrow("k must be");
  expect(() => topK(one, one, 1, { bias: new Float32Array(2) })).toThrow("biases");
});
