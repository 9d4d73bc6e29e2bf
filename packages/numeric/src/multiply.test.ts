import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, plainProduct, plainTranspose, QUICK, randomMatrix } from "../test/reference.js";
import { createMatrix } from "./matrix.js";
import { multiply } from "./multiply.js";

function expectEveryTransposition(rows: number, depth: number, columns: number): void {
  const a = randomMatrix(rows, depth, 1);
  const b = randomMatrix(depth, columns, 2);
  const expected = plainProduct(a, b);
  for (const transposeA of [false, true]) {
    for (const transposeB of [false, true]) {
      const left = transposeA ? plainTranspose(a) : a;
      const right = transposeB ? plainTranspose(b) : b;
      expectClose(multiply(left, right, { transposeA, transposeB }), expected, 1e-6 * depth);
    }
  }
}

test("small products match the reference", () => {
  fc.assert(fc.property(fc.nat(21), fc.nat(21), fc.nat(21), expectEveryTransposition), QUICK);
});

test.each([
  [0, 3, 3],
  [3, 0, 3],
  [3, 3, 0],
  [1, 1, 1],
  [1, 777, 1],
  [601, 32, 32],
  [32, 601, 32],
  [256, 1, 512],
  [259, 263, 321],
])("%i × %i × %i matches the reference", expectEveryTransposition);

test("NaN in one product does not reach the next", () => {
  const poisoned = createMatrix(20, 20);
  poisoned.data.fill(Number.NaN);
  expect(multiply(poisoned, poisoned).data.every(Number.isNaN)).toBe(true);
  expectEveryTransposition(5, 7, 3);
});

test("sizes that do not fit are refused", () => {
  expect(() => multiply(createMatrix(2, 3), createMatrix(2, 3))).toThrow("are 3 and 2");
});
