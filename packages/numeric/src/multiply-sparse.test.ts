import fc from "fast-check";
import { test } from "vitest";
import { expectClose, plainProduct, QUICK, toDense, toSparse, zipfianMatrix } from "../test/reference.js";
import { multiplySparse } from "./multiply-sparse.js";

test("sparse products match the reference, with ascending columns", () => {
  fc.assert(
    fc.property(fc.nat(20), fc.nat(20), fc.nat(20), (rows, depth, columns) => {
      const a = zipfianMatrix(rows, depth, 1);
      const b = zipfianMatrix(depth, columns, 2);
      expectClose(toDense(multiplySparse(toSparse(a), toSparse(b))), plainProduct(a, b));
    }),
    QUICK,
  );
});
