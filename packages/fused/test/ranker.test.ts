import { createRandom } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { fitRanker } from "../src/ranker/fit-ranker.js";
import { forward } from "../src/ranker/network.js";
import { inputOf, SILENT } from "../src/ranker/ranker.js";
import { parseRanker, rankerText } from "../src/ranker/ranker-text.js";
import { RANKER_SETS, shippedRanker } from "../src/ranker/shipped.js";
import { WORD_SIGNALS } from "../src/signals/index.js";
import { TERM_SIGNALS } from "../src/term-signals/index.js";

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

test.each(RANKER_SETS)("the %s rankers were trained on the features that the signals declare", (set) => {
  const trained = (level) =>
    shippedRanker(set, level)
      .features.map(({ name }) => name)
      .sort();
  expect(trained("words")).toEqual(WORD_SIGNALS.flatMap(({ features }) => features).sort());
  expect(trained("terms")).toEqual(TERM_SIGNALS.flatMap(({ features }) => Object.keys(features)).sort());
});

test("a ranker is trained from nothing, to the same weights twice, and prefers the answer that is worth most", () => {
  const random = createRandom(1);
  const lists = Array.from({ length: 64 }, () => {
    const counts = Float32Array.from({ length: 3 }, random);
    const features = new Map([
      ["fair", Float32Array.of(1, 1, 0)],
      ["count", counts],
    ]);
    return { features, rows: 3, right: [0, 1], worths: counts[0] > counts[1] ? [1, 0.2] : [0.2, 1], weight: 1 };
  });
  const fit = () => fitRanker(lists, { seeds: 2, units: 3, steps: 300, rate: 0.03, pull: 0.1 });
  const fitted = parseRanker(rankerText(fit()));
  expect(rankerText(fit())).toBe(rankerText(fitted));
  const asked = new Map([
    ["fair", Float32Array.of(1, 1, 0)],
    ["count", Float32Array.of(0.2, 0.7, 0.9)],
  ]);
  const [rare, usual, unfair] = forward(fitted.network, inputOf(fitted, asked, 3)).scores;
  expect(usual).toBeGreaterThan(Math.max(rare, unfair));
});
