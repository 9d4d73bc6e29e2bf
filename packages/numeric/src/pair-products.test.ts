import fc from "fast-check";
import { expect, test } from "vitest";
import { plainProduct, plainTranspose, QUICK, toSparse, zipfianMatrix } from "../test/reference.js";
import { pairProducts, sparsePairProducts } from "./pair-products.js";

function expectReference(lists: number[][], columns: number): void {
  const queries = zipfianMatrix(lists.length, columns, 1);
  const keys = zipfianMatrix(11, columns, 2);
  const rowStarts = new Uint32Array(lists.length + 1);
  for (const [i, list] of lists.entries()) rowStarts[i + 1] = rowStarts[i] + list.length;
  const shortlist = { rowStarts, columnIds: Uint32Array.from(lists.flat()) };
  const all = plainProduct(queries, plainTranspose(keys)).data;
  const expected = Float32Array.from(lists.flatMap((list, i) => list.map((key) => all[11 * i + key])));
  expect(pairProducts(queries, keys, shortlist)).toEqual(expected);
  expect(sparsePairProducts(toSparse(queries), toSparse(keys), shortlist)).toEqual(expected);
}

test("dense and sparse pairs match the reference", () => {
  fc.assert(fc.property(fc.array(fc.array(fc.nat(10))), fc.nat(15), expectReference), QUICK);
});

test("a shortlist of many tiles matches the reference", () => {
  const lists = Array.from({ length: 701 }, (_, i) => [i % 11, 3, 10, 0]);
  expectReference(lists, 801);
});

test("a shortlist that does not fit is refused", () => {
  const matrix = zipfianMatrix(1, 3, 1);
  const run = (starts: number[], ids: number[]) => (): Float32Array =>
    pairProducts(matrix, matrix, { rowStarts: Uint32Array.from(starts), columnIds: Uint32Array.from(ids) });
  expect(run([0, 1], [1])).toThrow("Key 1 does not exist");
  expect(run([0, 2], [0])).toThrow("must ascend");
  expect(run([0], [])).toThrow("rows of the queries");
});
