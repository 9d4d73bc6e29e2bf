import { createRandom, multiply } from "@phrasalign/numeric";
import { tf, useBackend } from "@phrasalign/phrase-encoders/backends";
import { encodePhrases } from "@phrasalign/phrase-encoders/neural";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AmsGrad, variablesOf } from "../src/amsgrad.js";
import { sequenceOf, splitExamples } from "../src/examples.js";
import { type Checkpoint, Course, phraseOf, type Settings, settingsOf, train } from "../src/index.js";
import { createSampler } from "../src/softmax.js";
import { keepsRising } from "../src/train.js";
import { LANGUAGES, toySettings } from "./toy-languages.js";

await useBackend("simd");

test("learns the contexts, and a word order that the mean cannot see, and leaves no tensor behind", async () => {
  const before = tf.memory().numTensors;
  const { encoder, curve } = await train(LANGUAGES, toySettings({ steps: 120, epochs: 50, learningRate: 0.03 }));
  expect(curve[2].validation).toBeLessThan(curve[0].validation - 0.1);
  const [ours, theirs] = await Promise.all(
    LANGUAGES.map((language) => encodePhrases(encoder, [phraseOf(language, 4), phraseOf(language, 5)])),
  );
  const [same, turned] = multiply(ours, theirs, { transposeB: true }).data;
  expect(turned).toBeGreaterThan(same + 0.02);
  expect(tf.memory().numTensors).toBe(before);
});

test("a run that resumes ends exactly as one that was never stopped", async () => {
  const [settings, saved] = [toySettings(), [] as Checkpoint[]];
  const whole = await train(LANGUAGES, settings, { onCheckpoint: (checkpoint) => saved.push(checkpoint) });
  expect(saved.map(({ progress }) => progress.step)).toEqual([4, 8, 12]);
  for (const resume of saved) expect(await train(LANGUAGES, settings, { resume })).toEqual(whole);
});

test("a run that ends early is the start of the whole one, and resumes to its end", async () => {
  const [settings, saved] = [toySettings(), [] as Checkpoint[]];
  const whole = await train(LANGUAGES, settings);
  const part = await train(LANGUAGES, settings, { until: 6, onCheckpoint: (checkpoint) => saved.push(checkpoint) });
  expect(part.curve.map(({ step }) => step)).toEqual([4, 6]);
  expect(part.curve[0]).toEqual(whole.curve[0]);
  expect((await train(LANGUAGES, settings, { resume: saved[1] })).curve.at(-1)).toEqual(whole.curve.at(-1));
});

test("stops once the validation loss keeps rising, with the encoder of the lowest", async () => {
  const settings = toySettings({ learningRate: 1, patience: 1, steps: 30, validations: 30 });
  const saved: Checkpoint[] = [];
  const { curve, encoder } = await train(LANGUAGES, settings, { onCheckpoint: (point) => saved.push(point) });
  expect(curve.length).toBeLessThan(30);
  expect(encoder.weights.gate).toEqual(saved[curve.length - 2].weights["encoder/gate"]);
  const rising = (...losses: number[]): boolean =>
    keepsRising(
      losses.map((validation) => ({ validation })),
      3,
    );
  expect([rising(1, 2, 3), rising(5, 1, 2, 3, 4), rising(1, 2, 1, 2, 3)]).toEqual([false, true, false]);
});

test("a loss that is no number stops the run with its cause", async () => {
  const [language] = LANGUAGES;
  const vectors = { ...language.vectors, data: language.vectors.data.with(3, Number.NaN) };
  await expect(train([{ ...language, vectors, translations: undefined }], toySettings())).rejects.toMatchObject({
    code: "LOSS_NOT_FINITE",
    message: expect.stringContaining("at step 1: a word vector"),
  });
  await expect(train(LANGUAGES, toySettings({ learningRate: 1e38 }))).rejects.toThrow(/Lower the learning rate/);
});

test("refuses a text with no phrase, and settings that make no sense", async () => {
  const empty = { ...LANGUAGES[0], phrases: LANGUAGES[0].phrases.map(() => []) };
  await expect(train([empty], toySettings())).rejects.toMatchObject({ code: "TOO_LITTLE_TEXT" });
  for (const given of [{ steps: 0 }, { units: 1.5 }, { learningRate: Number.NaN }, { objective: "other" }])
    expect(() => toySettings(given as Partial<Settings>)).toThrow(/^The training's /);
});

test.each<[Settings["objective"], number, number[]]>([
  ["plain", 100, [11, 8, 0, 1, 8, 8, 11]],
  ["context", 100, [11, 8, 8, 8, 11]],
  ["wrapped", 100, [11, 8, 12, 8, 8, 11]],
  ["wrapped", 3, [11, 8, 12, 8]],
  ["wrapped", 2, [8, 12, 8]],
])("the %s objective, cut at %i tokens", (objective, longest, tokens) => {
  const example = { phrase: 4, occurrence: 4 * 22 + 1, sentence: 4 * 22 + 1, translated: false };
  expect(sequenceOf(LANGUAGES[0], example, { objective, longest })).toEqual(tokens);
});

test("no held-out sentence is trained on", () => {
  const { training, validation } = splitExamples(LANGUAGES[0]);
  const trained = new Set(training.flat().map(({ sentence }) => sentence));
  expect(validation.filter(({ sentence }) => !trained.has(sentence))).toHaveLength(7);
});

test("the published schedule alternates the languages, and follows a phrase with its translation", () => {
  const translations = Int32Array.from([3, 3, 3, 3, 3, 3, 3]);
  const languages = LANGUAGES.map((language) => ({ ...language, translations }));
  const course = new Course(languages, settingsOf("thesis", 2));
  const steps = [0, 1, 2, 3].map((number) => course.step(number));
  expect(steps.map(({ side, phrases, sentences }) => [side, phrases.length, sentences.length])).toEqual(
    [0, 0, 1, 1].map((side) => [side, 1, 20]),
  );
  expect(steps[1]).toEqual({ ...steps[0], phrases: [phraseOf(languages[1], 3)] });
});

test("a sample estimates a sum over all words without bias", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 9, maxLength: 30 }), (counts) => {
      const [sample, random] = [createSampler(Float32Array.from(counts), 8), createRandom(1)];
      let sum = 0;
      for (let run = 0; run < 2000; run++)
        for (const correction of sample(random).corrections) sum += Math.exp(correction);
      expect(sum / 2000 / counts.length).toBeCloseTo(1, 1);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("AMSGrad moves as PyTorch's does", async () => {
  const variables = variablesOf({ weight: { rows: 1, columns: 1, data: Float32Array.of(1) } });
  const optimiser = new AmsGrad(variables);
  for (const gradient of [2, 0.01, -0.5]) optimiser.update({ weight: tf.tensor2d([[gradient]]) }, 0.1);
  expect((await variables.weight.data())[0]).toBeCloseTo(0.797639, 5);
});
