import { expect, test } from "vitest";
import { expectClose, toDense, toSparse } from "../test/reference.js";
import { type Matrix, matrixFrom } from "./matrix.js";
import { centreColumns, normaliseRows, normaliseSparseRows, scaleColumns } from "./scaling.js";

const twoRows = (first: number[], second: number[]): Matrix => matrixFrom([first, second]);

test.each<[string, (matrix: Matrix) => Matrix, Matrix]>([
  ["normaliseRows", normaliseRows, twoRows([0.6, -0.8], [0, 0])],
  ["normaliseSparseRows", (m) => toDense(normaliseSparseRows(toSparse(m))), twoRows([0.6, -0.8], [0, 0])],
  ["centreColumns", centreColumns, twoRows([1.5, -2], [-1.5, 2])],
  ["scaleColumns", (m) => scaleColumns(m, [2, 0.5]), twoRows([6, -2], [0, 0])],
])("%s gives the worked result and leaves its input alone", (_, scale, expected) => {
  const matrix = twoRows([3, -4], [0, 0]);
  expectClose(scale(matrix), expected, 1e-7);
  expect([...matrix.data]).toEqual([3, -4, 0, 0]);
});

test("rows whose squares leave the float32 range are normalised", () => {
  expectClose(normaliseRows(twoRows([3e30, 4e30], [3e-30, 4e-30])), twoRows([0.6, 0.8], [0.6, 0.8]), 1e-7);
});

test("a wrong number of factors is refused", () => {
  expect(() => scaleColumns(matrixFrom([[1, 2]]), [1])).toThrow("are 2 and 1");
});
