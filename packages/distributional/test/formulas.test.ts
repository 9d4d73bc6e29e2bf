import { matrixFrom } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import {
  associateAll,
  countCooccurrences,
  countWithGeneralData,
  discountedOddsRatio,
  discountedPmi,
  encodeText,
  findNgrams,
  joinPhrases,
  joinVectors,
  logLikelihood,
  logLikelihoodRatio,
  mergeTexts,
  translateContexts,
  weightedPmi,
} from "../src/index.js";
import { sentencesOf } from "../src/text.js";
import { dense, textOf } from "./small-texts.js";

const { log } = Math;
const spell = (text) => [...sentencesOf(text)].map((ids) => Array.from(ids, (id) => text.words[id]).join("|"));

// The table is 10 and 10 for the word, 30 and 150 for all others, where chance gives 4, 16, 36 and 144.
test.each([
  ["discounted PMI", discountedPmi, (log(2.5) * 10 * 20) / (11 * 21)],
  ["WMI", weightedPmi(), 0.5 ** 0.75 * log(2.5)],
  ["WMI past its saturation", weightedPmi({ saturation: 5 }), log(2.5)],
  ["the discounted odds ratio", discountedOddsRatio, log(150.5 / 30.5)],
  ["the log-likelihood", logLikelihood, log(1 / 4)],
  ["G²", logLikelihoodRatio, 2 * (10 * log(10 / 4) + 10 * log(10 / 16) + 30 * log(30 / 36) + 150 * log(150 / 144))],
])("%s of a worked table", (_, measure, expected) => {
  expect(measure(10, 20, 40, 200)).toBeCloseTo(expected, 10);
});

test("an empty cell leaves the measures finite, and G² is negative below chance", () => {
  expect(discountedOddsRatio(5, 5, 5, 10)).toBeCloseTo(log(121));
  expect(logLikelihoodRatio(5, 5, 5, 10)).toBeCloseTo(20 * log(2));
  expect(logLikelihoodRatio(1, 20, 40, 200)).toBeLessThan(0);
});

test("associateAll keeps negative strengths", () => {
  const counts = countCooccurrences(textOf("a b", "a c"), { window: 1 });
  expect(dense(associateAll(counts, logLikelihood))[1][0]).toBeCloseTo(log(1 / 2));
});

test("encodeText drops rare words and numbers the rest by frequency", () => {
  const text = encodeText([["a", "b", "c"], [], ["b", "b", "a"]], 2);
  expect([text.words, spell(text)]).toEqual([
    ["b", "a"],
    ["a|b", "", "b|b|a"],
  ]);
});

test("GSA and SSA sum the counts, and SSA keeps only the domain's rows", () => {
  const [domain, general] = [textOf("bee hive"), textOf("hive bee", "hive mind")];
  const rows = [
    [0, 2, 0],
    [2, 0, 1],
    [0, 1, 0],
  ];
  const selective = countWithGeneralData(domain, general, { window: 1 });
  expect([selective.words, dense(selective.counts)]).toEqual([["bee", "hive", "mind"], rows.slice(0, 2)]);
  expect(dense(countWithGeneralData(domain, general, { window: 1, merge: "global" }).counts)).toEqual(rows);
});

test("merged texts take turns", () => {
  expect(spell(mergeTexts(textOf("a", "b"), textOf("w", "x", "y", "z"))).join("")).toBe("awxbyz");
  expect(spell(mergeTexts(textOf(), textOf("w")))).toEqual(["w"]);
});

test("a context shares its weight among its translations", () => {
  const vector = {
    rows: 1,
    columns: 3,
    rowStarts: Uint32Array.of(0, 3),
    columnIds: Uint32Array.of(0, 1, 2),
    values: Float32Array.of(5, 10, 7),
  };
  expect(
    dense(
      translateContexts(
        vector,
        [
          [0, 1],
          [0, 0],
          [0, 0],
          [1, 1],
        ],
        3,
      ),
    ),
  ).toEqual([[2.5, 12.5, 0]]);
});

test("word2phrase joins above the threshold, and a second pass makes longer phrases", () => {
  const text = textOf("a b c", "a b c", "a b c", "d");
  // (3 − 1) · 10 / (3 · 3) = 2.22
  expect(spell(joinPhrases(text, { thresholds: [2.3], discount: 1 }))[0]).toBe("a|b|c");
  expect(spell(joinPhrases(text, { thresholds: [2.2], discount: 1 }))[0]).toBe("a b|c");
  expect(spell(joinPhrases(text, { thresholds: [2.2, 1], discount: 1 }))[0]).toBe("a b c");
});

test("frequent n-grams overlap, and never cross a sentence", () => {
  const { phrases, ids, starts, ends } = findNgrams(textOf("a b c", "a b c", "a"), { minCount: 2, maxWords: 4 });
  expect(phrases.map((words) => words.join(""))).toEqual(["01", "12", "012"]);
  expect([ids, starts, ends].map((list) => list.join(""))).toEqual(["001122", "031403", "253636"]);
});

test("joined parts weigh as much as their dimensions", () => {
  const domain = { words: ["bee", "varroa"], vectors: matrixFrom([[9], [-2]]) };
  const general = {
    words: ["car", "bee"],
    vectors: matrixFrom([
      [1, 0, 0],
      [0, 0.1, 0],
    ]),
  };
  expect([...joinVectors([domain, general]).vectors.data]).toEqual(
    [0.5, 0, Math.sqrt(0.75), 0, -0.5, 0, 0, 0].map((value) => expect.closeTo(value)),
  );
});
