import { createRandom, setThreads } from "@phrasalign/numeric";
import { type BackendName, tf, useBackend } from "@phrasalign/phrase-encoders/backends";
import { mapValues, NETWORKS } from "@phrasalign/phrase-encoders/neural";
import { expect, test } from "vitest";
import {
  type Checkpoint,
  Course,
  lossAndGradients,
  meanLoss,
  type Settings,
  startingWeights,
  train,
} from "../src/index.js";
import { Network } from "../src/network.js";
import { LANGUAGES, toySettings } from "./toy-languages.js";

/** Set by `.ci/backends`, which installs them. */
const INSTALLED = (process.env.PHRASALIGN_TEST_BACKENDS?.split(",") ?? []) as BackendName[];

/** Wide enough that `simd` rounds the products to 16 bits. */
const WIDE = { units: 96, batch: 128 };
const PUBLISHED = { residual: false, layers: 2, embedding: 5, samples: 0, agreement: 0 };

/** Compares one batch with `simd` in float32, and returns the worst error of a gradient as a share of its length. */
async function compare(backend: BackendName, given: Partial<Settings>): Promise<number> {
  const [settings, random] = [toySettings(given), createRandom(7)];
  const step = new Course(LANGUAGES, settings).step(1);
  // At the start, a shut gate would hide the encoder.
  const weights = mapValues(startingWeights(LANGUAGES, settings), (weight) => ({
    ...weight,
    data: weight.data.map((value) => value + 0.2 * (random() - 0.5)),
  }));
  await useBackend("simd", { exact: true });
  const expected = await lossAndGradients(settings, weights, step);
  await useBackend(backend);
  const found = await lossAndGradients(settings, weights, step);

  const lengthOf = (values: Float32Array): number => Math.sqrt(values.reduce((sum, x) => sum + x * x, 0));
  expect(Math.abs(found.loss / expected.loss - 1)).toBeLessThan(1e-5);
  expect(Object.keys(found.gradients)).toEqual(Object.keys(expected.gradients));
  const errors = Object.entries(expected.gradients).map(([name, { data }]) => {
    const differences = data.map((value, at) => value - found.gradients[name].data[at]);
    return lengthOf(differences) / (lengthOf(data) + 1e-3);
  });
  return Math.max(...errors);
}

test("16-bit products barely change the loss and gradients of a batch", async () => {
  const error = await compare("simd", WIDE);
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThan(1e-3);
});

/** The stock back end has none of the fused kernels, so it takes each step as a card does. */
test.each<Partial<Settings>>([{ layers: 2 }, PUBLISHED, { objective: "siamese" }, { encoder: "lstm" }])(
  "the fused kernels train as single operations do: %o",
  async (given) => {
    // Seven units leave a part of a vector at each row's end.
    const settings = toySettings({ ...given, units: 7, steps: 4, validations: 1 });
    await useBackend("simd");
    const [fused] = (await train(LANGUAGES, settings)).curve;
    await tf.setBackend("cpu");
    const [single] = (await train(LANGUAGES, settings)).curve;
    expect(fused.training).toBeCloseTo(single.training, 5);
    expect(fused.validation).toBeCloseTo(single.validation, 5);
  },
);

test("sentences of unequal length lose as much in one batch as each alone", async () => {
  await useBackend("simd");
  const settings = toySettings(PUBLISHED);
  const planned = new Course(LANGUAGES, settings).step(1);
  const sentences = [3, 7, 2, 7, 5].map((length, at) => ({
    phrase: at % planned.phrases.length,
    tokens: Array.from({ length }, (_, position) => (at + 3 * position) % 9),
  }));
  const network = new Network(settings, startingWeights(LANGUAGES, settings));
  const alone = sentences.map((sentence) => ({ ...planned, sentences: [sentence] }));
  expect(await meanLoss(network, [{ ...planned, sentences }])).toBeCloseTo(await meanLoss(network, alone), 5);
  network.dispose();
});

test("weights that are updated in place are rounded again, to the same bits on any number of threads", async () => {
  const settings = toySettings({ ...WIDE, samples: 0, steps: 4, validations: 2 });
  const saved: Checkpoint[] = [];
  await useBackend("simd");
  setThreads(1);
  const whole = await train(LANGUAGES, settings, { onCheckpoint: (checkpoint) => saved.push(checkpoint) });
  setThreads(3);
  expect(await train(LANGUAGES, settings, { resume: saved[0] })).toEqual(whole);
});

const CASES: Partial<Settings>[] = [
  WIDE,
  PUBLISHED,
  { objective: "siamese" },
  ...NETWORKS.map((encoder) => ({ encoder })),
];

for (const backend of ["tensorflow", "webgpu"] as const) {
  const testIfInstalled = test.skipIf(!INSTALLED.includes(backend));

  testIfInstalled.each(CASES)(`${backend} agrees with simd on the loss and gradients of a batch: %o`, async (given) => {
    expect(await compare(backend, given)).toBeLessThan(2e-4);
  });

  testIfInstalled(`${backend} trains along the same curve as simd`, async () => {
    const losses: number[] = [];
    for (const name of ["simd", backend] as const) {
      await useBackend(name);
      losses.push((await train(LANGUAGES, toySettings({ steps: 3, validations: 1 }))).curve[0].validation);
    }
    expect(losses[1]).toBeCloseTo(losses[0], 4);
  });
}
