import fc from "fast-check";
import { expect, test } from "vitest";
import { levelSpelling, spellingSimilarity } from "./letters.js";

function plainSubsequence(a, b) {
  let row = new Array(b.length + 1).fill(0);
  for (const letter of a) {
    const next = [0];
    for (let at = 0; at < b.length; at++) next.push(letter === b[at] ? row[at] + 1 : Math.max(row[at + 1], next[at]));
    row = next;
  }
  return row[b.length];
}

test("the similarity agrees with the textbook's longest common subsequence", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcé风"), minLength: 1, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(
      word,
      word,
      (a, b) => spellingSimilarity(a, b) === (2 * plainSubsequence(a, b)) / (a.length + b.length),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("a borrowed word has one levelled spelling in several languages", () => {
  expect(new Set(["physic", "physik", "físic"].map(levelSpelling)).size).toBe(1);
});
