import { createRandom, matrixFrom } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { forward, toProbabilities } from "./network.js";
import { contributions } from "./ranker.js";
import { gradientOf, trainNetwork } from "./train-network.js";

const random = createRandom(3);
const noise = (rows, columns) =>
  matrixFrom(Array.from({ length: rows }, () => Array.from({ length: columns }, () => random() - 0.5)));
const network = { input: noise(3, 5), output: noise(1, 5).data };
const chancesOf = (network, features) => toProbabilities(forward(network, features).scores);

test("the gradient equals finite differences, with two right answers and with none", () => {
  const batch = [
    { features: noise(4, 3), right: [0, 2], weight: 1 },
    { features: noise(3, 3), right: [], weight: 0.5 },
  ];
  const loss = () =>
    batch.reduce((sum, { features, right, weight }) => {
      const chances = chancesOf(network, features);
      const hit = right.length
        ? right.reduce((all, at) => all + chances[at], 0)
        : chances.reduce((rest, chance) => rest - chance, 1);
      return sum - weight * Math.log(hit);
    }, 0);
  const gradient = gradientOf(network, batch);
  for (const [weights, slopes] of [
    [network.input.data, gradient.input.data],
    [network.output, gradient.output],
  ]) {
    for (const [at, weight] of weights.entries()) {
      const [above, below] = [1e-3, -1e-3].map((step) => weights.fill(weight + step, at, at + 1) && loss());
      weights[at] = weight;
      expect(slopes[at]).toBeCloseTo((above - below) / 2e-3, 2);
    }
  }
});

test("training finds the answer whose first feature is high, and says none where all are low", () => {
  const listOf = (values) => matrixFrom(values.map((value) => [value, random() - 0.5, 1]));
  const examples = Array.from({ length: 60 }, (_, at) => ({
    features: listOf([-1, at % 2 ? 1 : -1]),
    right: at % 2 ? [1] : [],
    weight: 1,
  }));
  const trained = trainNetwork(network, examples, { steps: 200, rate: 0.1, pull: 0.1, seed: 1 });
  expect(chancesOf(trained, listOf([1, -1, -1]))[0]).toBeGreaterThan(0.9);
  expect(Math.max(...chancesOf(trained, listOf([-1, -1])))).toBeLessThan(0.1);
});

test("a signal's contribution is what its features add to the score", () => {
  const features = ["a: one", "a: two", "b"].map((name) => ({ name, mean: 0, scale: 1 }));
  const linear = { input: matrixFrom([[1], [2], [4], [9]]), output: new Float32Array(1) };
  const added = contributions(
    { features, network: linear },
    matrixFrom([
      [1, 1, -1, 1],
      [0, 0, 0, 1],
    ]),
  );
  expect(Array.from(added, ([signal, [weight]]) => [signal, weight])).toEqual([
    ["a", 3],
    ["b", -4],
  ]);
});
