import { matrixFrom } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import {
  compareRuns,
  confidenceInterval,
  cosines,
  evaluateAlignment,
  evaluateAnalogy,
  evaluateGlossary,
  evaluateSimilarity,
  evaluateSynonymy,
  isCognate,
  rankByVectors,
  solveAnalogies,
  splitCognates,
} from "../src/index.js";

const rows = (...lines: string[]) =>
  lines.map((line) => line.split(",")).map(([source, target, score]) => ({ source, target, score: Number(score) }));
const run = (...ranks: number[]) => ranks.map((rank, at) => ({ source: `t${at}`, rank: rank || undefined }));
const bees = {
  words: ["drone", "king", "worker", "Queen_bee", "wax"],
  vectors: matrixFrom([
    [1, 0, 0],
    [1, 0, 1],
    [0, 1, 0],
    [0, 1, 1],
    [-1, 0, 0],
  ]),
};

test("a term is not its own synonym", () => {
  expect(evaluateSynonymy(rows("hive,skep"), rows("hive,Hive", "hive,box", "hive,skep")).all.map).toBe(1 / 2);
});

test("vectors give a ranking, and an unknown term none", () => {
  expect(rankByVectors(["Drone", "moth"], bees, bees, 1)).toEqual([
    { source: "Drone", target: "king", score: expect.closeTo(Math.SQRT1_2) },
  ]);
  expect(rankByVectors(["queen bee"], bees, { ...bees }, 1)[0].target).toBe("Queen bee");
});

test("a phrase without a vector takes the mean of its known words", () => {
  expect(cosines(rows("drone and worker,drone", "moth,wax"), bees)).toEqual([expect.closeTo(Math.SQRT1_2), undefined]);
});

test("similarity is the harmonic mean of both correlations", () => {
  const gold = [1, 2, 3, 4].map((score) => ({ score }));
  // The missing score becomes 2. The ranks are 1.5, 1.5, 3 and 4.
  const report = evaluateSimilarity(gold, [1, 1, undefined, 4]);
  const [pearson, spearman] = [5 / Math.sqrt(30), 4.5 / Math.sqrt(22.5)];
  expect(report).toEqual({
    pairs: 4,
    coverage: 0.75,
    pearson: expect.closeTo(pearson, 9),
    spearman: expect.closeTo(spearman, 9),
    harmonicMean: expect.closeTo(2 / (1 / pearson + 1 / spearman), 9),
  });
  expect(evaluateSimilarity(gold, [0.1, 0.1, 0.1, 0.1]).harmonicMean).toBe(0);
  expect(() => evaluateSimilarity(gold, [1])).toThrow(expect.objectContaining({ code: "different-terms" }));
});

test("an analogy leaves out its own words, and counts an unanswerable question as 0", () => {
  const gold = [
    { a: "drone", b: "king", c: "worker", d: "queen bee" },
    { a: "moth", b: "king", c: "worker", d: "queen bee" },
  ];
  const answers = solveAnalogies(gold, bees);
  expect(answers.map((found) => found.map(({ target }) => target))).toEqual([["Queen bee", "wax"], []]);
  expect(evaluateAnalogy(gold, answers)).toMatchObject({ precisionAt1: 0.5, coverage: 0.5 });
});

test("average precision ranks all terms' rows together, and ties in any order", () => {
  const gold = rows("a,x", "a,w", "b,y", "c,z");
  const glossary = rows("b,y,1", "a,x,9", "a,w,8", "other,x,7", "b,no,5", "c,no,1");
  for (const given of [glossary, glossary.toReversed()]) {
    expect(evaluateGlossary(gold, given).averagePrecision).toBeCloseTo((1 + 2 / 4) / 3, 9);
  }
});

test("the interval of 50 hits in 100 is the binomial one", () => {
  const terms = run(...Array.from({ length: 100 }, (_, at) => at % 2));
  expect(confidenceInterval(terms)).toEqual({ low: expect.closeTo(0.4, 1.6), high: expect.closeTo(0.6, 1.6) });
});

test("five wins in five have the p-value 2 / 2⁵, and a run against itself has 1", () => {
  const [worse, better] = [run(2, 2, 2, 2, 2), run(1, 1, 1, 1, 1)];
  expect(compareRuns(worse, better)).toMatchObject({ difference: 0.5, pValue: expect.closeTo(1 / 16, 1.7), wins: 5 });
  expect(compareRuns(run(1, 0, 3), run(1, 0, 3).toReversed()).pValue).toBe(1);
  expect(() => compareRuns(worse, run(1))).toThrow(expect.objectContaining({ code: "different-terms" }));
});

test.each([
  ["colony", "colonie", true],
  ["nectar reserve", "réserve de nectar", true],
  ["royal jelly", "gelée royale", false],
  ["hive", "蜂箱", false],
])("%s and %s as cognates: %s", (source, target, expected) => {
  expect(isCognate(source, target)).toBe(expected);
});

test("cognates are scored apart", () => {
  const { terms } = evaluateAlignment(rows("pollen,pollen", "hive,ruche"), rows("pollen,pollen"));
  expect(splitCognates(terms)).toMatchObject({ cognates: { terms: 1, map: 1 }, others: { terms: 1, map: 0 } });
});
