import { expect, test } from "vitest";
import { createRandom } from "./random.js";

const draw = (seed: number, length: number): number[] => Array.from({ length }, createRandom(seed));

test("a seed fixes the stream, and the next seed shares none of it", () => {
  expect(draw(0, 100)).toEqual(draw(0, 100));
  expect(new Set([...draw(0, 100), ...draw(1, 100)]).size).toBe(200);
});

test("numbers fill [0, 1) evenly", () => {
  const tenths = new Uint32Array(10);
  for (const value of draw(1, 100_000)) tenths[Math.floor(10 * value)]++;
  expect(tenths.reduce((sum, count) => sum + count)).toBe(100_000);
  for (const count of tenths) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});
