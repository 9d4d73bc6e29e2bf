import fc from "fast-check";
import { expect, test } from "vitest";
import {
  expectFactors,
  integerMatrix,
  plainProduct,
  randomMatrix,
  tabulate,
  zipfianMatrix,
} from "../test/reference.js";
import { type Matrix, matrixFrom } from "./matrix.js";
import { svd } from "./svd.js";

function expectSvd(matrix: Matrix): void {
  const { u, values, v } = svd(matrix);
  expectFactors(matrix, u, values, v);
  expect(values.every((value) => value >= 0)).toBe(true);
}

test("a worked example", () => {
  const { values } = svd(tabulate(2, 3, (i, j) => [3, 2, 2, 2, 3, -2][3 * i + j]));
  expect([...values]).toEqual([5, 3]);
});

test("any shape and rank is decomposed", () => {
  fc.assert(
    fc.property(fc.nat(17), fc.nat(17), fc.nat(17), fc.nat(), (rows, columns, rank, seed) => {
      expectSvd(plainProduct(integerMatrix(rows, rank, seed), integerMatrix(rank, columns, seed + 1)));
      expectSvd(zipfianMatrix(rows, columns, seed));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each<[string, Matrix]>([
  ["a large matrix", randomMatrix(151, 103, 1)],
  ["all ones", tabulate(90, 90, () => 1)],
  ["a shift", tabulate(9, 9, (i, j) => (j === i + 1 ? 1 : 0))],
  ["a Hilbert matrix", tabulate(40, 40, (i, j) => 1 / (i + j + 1))],
  ["a graded matrix", tabulate(30, 30, (i, j) => Math.sin(i * j + 1) * 10 ** (j + i - 30))],
])("%s is decomposed", (_, matrix) => expectSvd(matrix));

test("NaN is refused", () => {
  expect(() => svd(matrixFrom([[1, Number.NaN]]))).toThrow("NaN or infinity");
});
