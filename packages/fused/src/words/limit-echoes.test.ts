import { expect, test } from "vitest";
import { limitEchoes } from "./limit-echoes.js";

/** The links of one word to its copy and to two native words. */
function limited({ rarer, look }) {
  const links = { rows: 1, rowStarts: Uint32Array.of(0, 3), values: Float32Array.of(0.96, 0.02, 0.01) };
  const features = new Map([
    ["spelling: identical", Float32Array.of(1, 0, 0)],
    ["frequency: ratio", Float32Array.of(Math.log(rarer), 0, 0)],
    ["spelling: foreign look", Float32Array.of(look, 0, 0)],
  ]);
  limitEchoes(links, features);
  return Array.from(links.values, (value) => Number(value.toFixed(2)));
}

test("a foreign word that the target seldom uses yields to the native ones, in their own proportions", () => {
  expect(limited({ rarer: 8, look: 1 })).toEqual([0.12, 0.44, 0.22]);
});

test.each([
  ["a loan that is used as often as its source", { rarer: 0.9, look: 1 }],
  ["a word that is native to both languages", { rarer: 8, look: -0.2 }],
])("%s keeps its link", (_, word) => {
  expect(limited(word)).toEqual([0.96, 0.02, 0.01]);
});
