import { expect, test } from "vitest";
import { uncrossTwins } from "./uncross-twins.js";

/** Two source words, whose twins are the first and the second of three target words. */
function uncrossed(first, second) {
  const links = {
    rows: 2,
    rowStarts: Uint32Array.of(0, 3, 6),
    columnIds: Uint32Array.of(0, 1, 2, 0, 1, 2),
    values: Float32Array.of(...first, ...second),
  };
  uncrossTwins(links, new Map([["spelling: identical", Float32Array.of(1, 0, 0, 0, 1, 0)]]));
  const values = Array.from(links.values, (value) => Number(value.toFixed(2)));
  return [values.slice(0, 3), values.slice(3)];
}

test("two words that took each other's twins get their own", () => {
  expect(uncrossed([0.2, 0.7, 0.1], [0.8, 0.15, 0])).toEqual([
    [0.9, 0, 0.1],
    [0.1, 0.85, 0],
  ]);
});

test("a false friend keeps its link: trillion is billion in French, while billion is milliard", () => {
  const links = [
    [0.1, 0.9, 0],
    [0, 0.1, 0.9],
  ];
  expect(uncrossed(...links)).toEqual(links);
});
