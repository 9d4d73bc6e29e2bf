import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, plainTranspose, QUICK, toDense, toSparse, zipfianMatrix } from "../test/reference.js";
import { selectRows } from "./matrix.js";
import { selectSparseRows, transposeSparse } from "./sparse-matrix.js";

test("transposing matches the reference", () => {
  fc.assert(
    fc.property(fc.nat(20), fc.nat(20), (rows, columns) => {
      const matrix = zipfianMatrix(rows, columns, 1);
      expectClose(toDense(transposeSparse(toSparse(matrix))), plainTranspose(matrix));
    }),
    QUICK,
  );
});

test("selecting rows matches the dense version", () => {
  const matrix = zipfianMatrix(13, 7, 1);
  fc.assert(
    fc.property(fc.array(fc.nat(12)), (ids) => {
      expectClose(toDense(selectSparseRows(toSparse(matrix), ids)), selectRows(matrix, ids));
    }),
    QUICK,
  );
});

test("a row or a column that does not exist is refused", () => {
  const matrix = toSparse(zipfianMatrix(9, 9, 1));
  expect(() => selectSparseRows(matrix, [9])).toThrow("Row 9");
  expect(() => transposeSparse({ ...matrix, columns: 1 })).toThrow("Column");
});
