import fc from "fast-check";
import { expect, test } from "vitest";
import { expectFactors, randomMatrix, tabulate, zipfianMatrix } from "../test/reference.js";
import type { Matrix } from "./matrix.js";
import { symmetricEigen } from "./symmetric-eigen.js";

function expectEigen(upper: Matrix): void {
  const size = upper.rows;
  const symmetric = tabulate(size, size, (i, j) => upper.data[Math.min(i, j) * size + Math.max(i, j)]);
  const { values, vectors } = symmetricEigen(upper);
  expectFactors(symmetric, vectors, values, vectors);
}

test("a worked example, with a negative value", () => {
  expect([...symmetricEigen(tabulate(2, 2, (i, j) => (i === j ? 1 : 2))).values]).toEqual([3, -1]);
});

test("any upper triangle is decomposed", () => {
  fc.assert(
    fc.property(fc.nat(17), fc.nat(), (size, seed) => {
      expectEigen(randomMatrix(size, size, seed));
      expectEigen(zipfianMatrix(size, size, seed));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each<[string, Matrix]>([
  ["a large matrix", randomMatrix(103, 103, 1)],
  ["zeros", tabulate(5, 5, () => 0)],
  ["all ones", tabulate(90, 90, () => 1)],
  ["Wilkinson's close pairs", tabulate(21, 21, (i, j) => (i === j ? Math.abs(i - 10) : Number(j === i + 1)))],
])("%s is decomposed", (_, matrix) => expectEigen(matrix));

test("a matrix that is not square is refused", () => {
  expect(() => symmetricEigen(randomMatrix(2, 3, 1))).toThrow("are 2 and 3");
});
