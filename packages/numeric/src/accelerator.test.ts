import fc from "fast-check";
import { expect, test } from "vitest";
import { randomMatrix } from "../test/reference.js";
import { multiply, selectRows, setAccelerator, topK } from "./index.js";

const file = new URL("../test/plain-device.js", import.meta.url);
const square = randomMatrix(20, 20, 1);

test("top-k has the same bits through a device, even with ties, masks and NaN", () => {
  const oddity = fc.constantFrom(0, Number.NaN, -Infinity);
  const cases = fc.sample(
    fc.tuple(fc.constantFrom(1, 7, 300), fc.constantFrom(5, 400, 2000), fc.integer({ min: 1, max: 20 }), oddity),
    { seed: 1, numRuns: 15 },
  );
  const searchAll = () =>
    cases.map(([columns, different, k, odd]) => {
      const keys = selectRows(
        randomMatrix(different, columns, k),
        new Int32Array(2000).map((_, i) => i % different),
      );
      const bias = new Float32Array(2000).map((_, i) => (i % 3 ? (i % 2) / 10 : odd));
      return topK(randomMatrix(70, columns, 2), keys, k, { bias });
    });
  setAccelerator(undefined);
  const expected = searchAll();
  const use = setAccelerator({ file, leastSeconds: 0 });
  expect(searchAll()).toEqual(expected);
  expect(use).toEqual({ jobs: 15, isGivenUp: false });
});

test("a small job starts no device", () => {
  const use = setAccelerator({ file, data: "exits", leastSeconds: 0.5 });
  multiply(square, square);
  expect(use).toEqual({ jobs: 0, isGivenUp: false });
});

test.each(["absent", "exits", "throws", "no file"])("the CPU stands in for a device: %s", (fault) => {
  setAccelerator(undefined);
  const expected = multiply(square, square);
  const use = setAccelerator({
    file: fault === "no file" ? new URL("none.js", file) : file,
    data: fault,
    leastSeconds: 0,
  });
  expect([multiply(square, square), multiply(square, square)]).toEqual([expected, expected]);
  expect(use).toEqual({ jobs: 0, isGivenUp: true });
});
