import { createRandom } from "@phrasalign/numeric";
import { useBackend } from "@phrasalign/phrase-encoders/backends";
import { mapValues, NETWORKS } from "@phrasalign/phrase-encoders/neural";
import { expect, test } from "vitest";
import {
  Course,
  lossAndGradients,
  meanLoss,
  OBJECTIVES,
  phraseOf,
  type Settings,
  startingWeights,
} from "../src/index.js";
import { Network } from "../src/network.js";
import { LANGUAGES, toySettings } from "./toy-languages.js";

await useBackend("simd");

const PUBLISHED = { residual: false, layers: 2, embedding: 5, samples: 0, agreement: 0 };
const STEP = 0.002;

test.each<Partial<Settings>>([
  ...NETWORKS.flatMap((encoder) => [{ encoder }, { encoder, ...PUBLISHED }]),
  ...OBJECTIVES.flatMap((objective) => [{ objective }, { objective, ...PUBLISHED }]),
])("each weight's gradient is the loss's slope: %o", async (given) => {
  const [settings, random] = [toySettings(given), createRandom(7)];
  const planned = new Course(LANGUAGES, settings).step(1);
  const step = { ...planned, phrases: planned.phrases.with(0, phraseOf(LANGUAGES[1], 6)) };
  // At the start, a shut gate would hide the encoder.
  const weights = mapValues(startingWeights(LANGUAGES, settings), (weight) => ({
    ...weight,
    data: weight.data.map((value) => value + 0.6 * (random() - 0.5)),
  }));
  const { gradients } = await lossAndGradients(settings, weights, step);
  expect(Object.keys(gradients)).toEqual(Object.keys(weights).filter((name) => !name.startsWith("0/")));

  for (const [name, { data }] of Object.entries(gradients)) {
    // Half of the direction is the gradient's own, or the slope would be lost in rounding.
    const norm = Math.hypot(...data) || 1;
    const direction = data.map((value) => value / norm + (2 * random() - 1) / Math.sqrt(data.length));
    const lossAt = async (distance: number): Promise<number> => {
      const moved = weights[name].data.map((value, at) => value + distance * direction[at]);
      const network = new Network(settings, { ...weights, [name]: { ...weights[name], data: moved } });
      return meanLoss(network, [step]).finally(() => network.dispose());
    };
    const measured = ((await lossAt(STEP)) - (await lossAt(-STEP))) / (2 * STEP);
    const claimed = data.reduce((sum, value, at) => sum + value * direction[at], 0);
    expect(Math.abs(measured - claimed), name).toBeLessThan(5e-4 + 0.02 * Math.abs(claimed));
  }
});
