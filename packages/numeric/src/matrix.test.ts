import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, plainTranspose, QUICK, randomMatrix } from "../test/reference.js";
import { createMatrix, matrixFrom, rowOf, selectRows, transpose } from "./matrix.js";

test("a new matrix is zeros in shared memory, and a row is a view of it", () => {
  const matrix = createMatrix(2, 2);
  rowOf(matrix, 1).fill(7);
  expect(matrix.data.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect([...matrix.data]).toEqual([0, 0, 7, 7]);
});

test("rows are selected in order, and may repeat", () => {
  expectClose(selectRows(matrixFrom([[1], [2], [3]]), [2, 0, 2]), matrixFrom([[3], [1], [3]]));
});

test("transpose matches the reference", () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(40), (rows, columns) => {
      const matrix = randomMatrix(rows, columns, 1);
      expectClose(transpose(matrix), plainTranspose(matrix));
    }),
    QUICK,
  );
});

test("bad shapes and rows are refused", () => {
  expect(() => createMatrix(-1, 2)).toThrow("number of rows");
  expect(() => matrixFrom([[1], [1, 2]])).toThrow("lengths of all rows");
  for (const row of [-1, 0.5, 2]) expect(() => rowOf(createMatrix(2, 2), row)).toThrow(`Row ${row} does not exist`);
});
