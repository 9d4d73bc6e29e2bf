import { expect, test } from "vitest";
import { WORD_SIGNALS } from "../signals/index.js";
import { inputOf, SILENT } from "./ranker.js";
import { shippedRanker } from "./shipped.js";

const ranker = { features: ["spelling", "prior"].map((name) => ({ name, mean: 1, scale: 2 })) };
const values = Float32Array.of(3);

test("a silent signal counts as 0", () => {
  const features = new Map([
    ["prior", SILENT],
    ["spelling", values],
  ]);
  expect([...inputOf(ranker, features, 1).data]).toEqual([4, -2, 1]);
});

test.each([
  [["spelling"], '"prior"'],
  [["spelling", "model"], '"prior", "model"'],
  [["spelling", "prior", "vectors"], '"vectors"'],
])("a ranker refuses the features %j", (names, odd) => {
  const features = new Map(names.map((name) => [name, values]));
  expect(() => inputOf(ranker, features, 1)).toThrow(`disagree on the features ${odd}. Train`);
});

test("the shipped word ranker was trained on the features that the signals declare", () => {
  const declared = WORD_SIGNALS.flatMap(({ features }) => features);
  expect(
    shippedRanker("words")
      .features.map(({ name }) => name)
      .sort(),
  ).toEqual(declared.sort());
});
