import { createRandom, matrixFrom, normaliseRows, rowOf } from "@phrasalign/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findTopics, layOutTopics } from "./index.js";

test("three tight groups are found, the largest first, and lie apart on the map", () => {
  const random = createRandom(3);
  const groups = [...Array(10).fill(2), ...Array(30).fill(0), ...Array(20).fill(1)];
  const rows = groups.map((group) => Array.from({ length: 6 }, (_, axis) => Number(axis === group) + 0.1 * random()));
  const vectors = normaliseRows(matrixFrom(rows));
  const found = findTopics(vectors, 3);
  expect([...found.topics]).toEqual(groups);
  const places = layOutTopics(vectors, found);
  const distance = (a, b) => Math.hypot(...rowOf(places, a).map((value, axis) => value - rowOf(places, b)[axis]));
  const apart = groups.flatMap((group, a) => groups.flatMap((other, b) => (group === other ? [] : distance(a, b))));
  expect(Math.min(...apart)).toBeGreaterThan(0.02);
});

test("no topic is empty and every place is on the map, also for few, equal or zero vectors", () => {
  const row = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 20 }), fc.integer({ min: 1, max: 30 }), (rows, count) => {
      const vectors = normaliseRows(matrixFrom(rows));
      const found = findTopics(vectors, count);
      expect(new Set(found.topics).size).toBe(found.centres.rows);
      expect(found.centres.rows).toBeLessThanOrEqual(count);
      expect(layOutTopics(vectors, found).data.every((value) => Math.abs(value) <= 1)).toBe(true);
    }),
    { seed: 2, numRuns: 60 },
  );
});
