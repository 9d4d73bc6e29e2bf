import fc from "fast-check";
import { expect, test } from "vitest";
import { QUICK } from "../test/reference.js";
import { keepChances, noiseTable } from "./word-sampling.js";

test("only frequent words are thinned out", () => {
  const counts = Float64Array.of(1600, 400, 0);
  expect([...keepChances(counts, 0.05)]).toEqual([1 / 4 + 1 / 16, 1 / 2 + 1 / 4, 1]);
  expect([...keepChances(counts, 0)]).toEqual([1, 1, 1]);
});

test("the alias table draws each word in proportion to count^0.75", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000)), (rest) => {
      const counts = Float64Array.of(1, ...rest);
      const { chances, aliases } = noiseTable(counts);
      const drawn = new Float64Array(counts.length);
      chances.forEach((chance, slot) => {
        drawn[slot] += chance / counts.length;
        drawn[aliases[slot]] += (1 - chance) / counts.length;
      });
      const total = counts.reduce((sum, count) => sum + count ** 0.75, 0);
      for (const [word, count] of counts.entries()) expect(drawn[word]).toBeCloseTo(count ** 0.75 / total, 10);
    }),
    QUICK,
  );
});
