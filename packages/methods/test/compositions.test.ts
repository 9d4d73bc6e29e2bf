import { matrixFrom, normaliseRows, normaliseSparseRows, sparseFrom } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { scoreCompared } from "../src/compositional/compare-words.js";
import { readingsOf } from "../src/compositional/readings.js";
import { scoreStack } from "../src/compositional/stack.js";
import { denseSpace, normsOf, sparseSpace } from "../src/vectors/word-space.js";

const lemmas = ["cire", "abeille", "apis", "ruche"];
const target = {
  vocabulary: { lemmas, parts: lemmas.map(() => []), frequencies: new Uint32Array(4) },
  candidates: [
    { words: [0, 1], frequency: 3 },
    { words: [2, 0], frequency: 1 },
    { words: [0, 3], frequency: 9 },
    { words: [1], frequency: 9 },
  ],
};
const [bee, wax, beeswax] = ["bee", "wax", "beeswax"].map((lemma, id) => ({ lemma, id, parts: [] }));
const listed = new Map([
  ["bee", [[1], [2]]],
  ["wax", [[0]]],
  ["beeswax", [[0, 1]]],
]);
const rounded = ({ values }) => Array.from(values, (value) => Number(value.toFixed(3)));
const NONE = -Infinity;

test("algorithm 2 finds every combination in any order, by frequency; only its variable form changes a length", () => {
  const stack = (words, sameLength) =>
    rounded(
      scoreStack(
        readingsOf(words, (key) => listed.get(key) ?? [], sameLength),
        { sameLength },
        target,
      ),
    );
  expect(stack([bee, wax], true)).toEqual([0.75, 0.25, NONE, NONE]);
  expect(stack([bee, { lemma: "glue", id: 3, parts: [] }], true)).toEqual([NONE, NONE, NONE, NONE]);
  expect(stack([beeswax], true)).toEqual([NONE, NONE, NONE, NONE]);
  expect(stack([beeswax], false)).toEqual([1, NONE, NONE, NONE]);
});

// The target words are the axes, and wax, which the dictionary lacks here, is projected to (0.6, 0, 0, 0.8).
const sides = [
  [
    [0, 0, 0, 1],
    [3, 0, 0, 4],
  ],
  [
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
  ],
];
const cells = (rows) => rows.map((row) => [...row.entries()].filter(([, value]) => value));

test.each([
  ["dense", denseSpace(sides.map((rows) => normaliseRows(matrixFrom(rows))))],
  ["sparse", sparseSpace(sides.map((rows) => normaliseSparseRows(sparseFrom(cells(rows), 4))))],
])("algorithms 3 and 4 over %s vectors", (_, space) => {
  const score = (sameLength) => {
    const readings = readingsOf([bee, wax], (key) => (key === "bee" ? listed.get(key) : []), sameLength);
    return rounded(scoreCompared(readings, { sameLength, norms: normsOf(target, space) }, target, space));
  };
  // The best permutation's mean: (1 + 0.6) / 2 twice, then (0 + 0.8) / 2.
  expect(score(true)).toEqual([0.8, 0.8, 0.4, NONE]);
  // The sums' cosines: 1.6 / 2 twice, 1.4 / 2, and 1 / √2.
  expect(score(false)).toEqual([0.8, 0.8, 0.7, Number(Math.SQRT1_2.toFixed(3))]);
});
