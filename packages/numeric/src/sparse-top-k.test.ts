import fc from "fast-check";
import { expect, test } from "vitest";
import { integerMatrix, plainTopK, QUICK, toSparse, zipfianMatrix } from "../test/reference.js";
import { sparseTopK } from "./sparse-top-k.js";

function expectReference(queryCount: number, keyCount: number, columns: number, k: number, biased: boolean): void {
  const queries = zipfianMatrix(queryCount, columns, 1);
  const keys = zipfianMatrix(keyCount, columns, 2);
  const options = biased ? { bias: integerMatrix(1, keyCount, 3).data } : {};
  const expected = plainTopK(queries, keys, k, { ...options, skipZeros: true });
  expect(sparseTopK(toSparse(queries), toSparse(keys), k, options)).toEqual(expected);
}

test("small searches match the reference, ties and empty slots included", () => {
  fc.assert(fc.property(fc.nat(9), fc.nat(70), fc.nat(30), fc.nat(75), fc.boolean(), expectReference), QUICK);
});

test.each([
  [0, 5, 3, 2, false],
  [5, 0, 3, 2, true],
  [1, 1, 1, 1, false],
  [201, 5003, 41, 10, true],
])("%i queries, %i keys, %i columns and k = %i match the reference", expectReference);
