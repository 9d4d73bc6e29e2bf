import { expect, test } from "vitest";
import { favourUsual } from "./favour-usual.js";

/** Each answer is its probability, and its uses as a share of the term's. */
function favoured(...answers) {
  const matches = answers.map(([, share]) => ({ excess: Math.log(share) }));
  const probabilities = Float32Array.from(answers, ([probability]) => probability);
  return Array.from(favourUsual(probabilities, matches), (value) => Number(value.toFixed(2)));
}

test("a rare calque yields to the usual term, and an unlikely answer gains nothing by being common", () => {
  expect(favoured([0.45, 1 / 16], [0.45, 1], [0.05, 1])).toEqual([0.18, 0.72, 0.05]);
});

test("an answer gains nothing by being commoner than the term", () => {
  expect(favoured([0.5, 1], [0.4, 20])).toEqual([0.5, 0.4]);
});

test("a rare answer with no rival keeps its probability", () => {
  expect(favoured([0.9, 0.01], [0.02, 1])).toEqual([0.9, 0.02]);
});
