// This file loads without TensorFlow.js.
import type { NetworkName } from "@phrasalign/phrase-encoders/neural";
import { TrainerError } from "./trainer-error.js";

/**
 * What is learned from a phrase's sentence. The first three predict it: whole, without the phrase, and with one token in
 * the phrase's place (Liu 2020, section 4.5). The last encodes it with a second network (section 4.1.1).
 */
export const OBJECTIVES = ["plain", "context", "wrapped", "siamese"] as const;

export interface Settings {
  readonly encoder: NetworkName;
  readonly objective: (typeof OBJECTIVES)[number];
  /**
   * The encoder adds to the sum of the words, and the decoder sees its output at every step. Otherwise its output has
   * `units` numbers, and is the decoder's first state.
   */
  readonly residual: boolean;
  /** The decoder's LSTM. */
  readonly units: number;
  readonly layers: number;
  /** The size of the decoder's own word vectors. With 0 it reads words by the table that it predicts them with. */
  readonly embedding: number;
  /** The words that the softmax is estimated from; 0 for all. */
  readonly samples: number;
  /** A longer sentence is cut to so many tokens around the phrase. */
  readonly longest: number;
  /** The most sentences of one phrase in an epoch. */
  readonly contexts: number;
  /** Sentences in a batch, all of like length. With 0, a batch is the sentences of one phrase. */
  readonly batch: number;
  /** The weight of the loss that draws a phrase and its synthetic translation together. */
  readonly agreement: number;
  /** What that loss multiplies cosines by. The higher, the smaller a lead over the negatives contents it. */
  readonly sharpness: number;
  readonly learningRate: number;
  /** Training ends after `epochs` or `steps`. Unless `steps` is infinite, the learning rate falls to 0 by then. */
  readonly epochs: number;
  readonly steps: number;
  /** How many times in all the validation loss is measured; 0 for once an epoch. */
  readonly validations: number;
  /** Training stops when the validation loss has risen so many times in a row. */
  readonly patience: number;
  readonly seed: number;
}

const SHARED = { encoder: "stf-rnn", objective: "wrapped", sharpness: 10, patience: 3, seed: 1 } as const;

export const PRESETS = {
  /** docs/neural-reference.md tells how these were chosen. */
  fast: {
    ...SHARED,
    residual: true,
    units: 96,
    layers: 1,
    embedding: 0,
    samples: 128,
    longest: 16,
    contexts: 4,
    batch: 128,
    agreement: 1,
    learningRate: 0.01,
    epochs: 20,
    steps: 2500,
    validations: 10,
  },
  /** Section B.3. */
  thesis: {
    ...SHARED,
    residual: false,
    units: 500,
    layers: 1,
    embedding: 400,
    samples: 0,
    longest: 100,
    contexts: 20,
    batch: 0,
    agreement: 0,
    learningRate: 1e-4,
    epochs: 200,
    steps: Infinity,
    validations: 0,
  },
} satisfies Record<string, Settings>;

export type Preset = keyof typeof PRESETS;

const ONE_LANGUAGE: Record<Preset, Partial<Settings>> = {
  // Paraphrases are a weaker signal than translations, and a longer training learns their faults.
  fast: { sharpness: 20, learningRate: 0.005, steps: 300 },
  thesis: { layers: 2 },
};

const LEAST = {
  units: 1,
  layers: 1,
  embedding: 0,
  samples: 0,
  longest: 1,
  contexts: 1,
  batch: 0,
  epochs: 1,
  steps: 1,
  validations: 0,
  patience: 1,
  seed: 0,
};

/** A preset with the given settings in place of its own. Throws `SETTING_INVALID`. */
export function settingsOf(preset: Preset, languages: number, given: Partial<Settings> = {}): Settings {
  const refuse = (name: string, value: unknown, remedy: string): never => {
    throw new TrainerError("SETTING_INVALID", `The training's ${name} is ${value}. ${remedy}.`);
  };
  if (!Object.hasOwn(PRESETS, preset)) refuse("preset", preset, `Use ${Object.keys(PRESETS).join(" or ")}`);
  const settings: Settings = {
    ...PRESETS[preset],
    ...(languages === 1 && ONE_LANGUAGE[preset]),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  for (const [name, least] of Object.entries(LEAST)) {
    const value = settings[name as keyof typeof LEAST];
    const isWhole = Number.isInteger(value) || (name === "steps" && value === Infinity);
    if (!isWhole || value < least) refuse(name, value, `Give a whole number, at least ${least}`);
  }
  const { objective, learningRate, sharpness, agreement } = settings;
  if (!OBJECTIVES.includes(objective)) refuse("objective", objective, `Use ${OBJECTIVES.join(", ")}`);
  if (!(learningRate > 0)) refuse("learning rate", learningRate, "Give a number above 0");
  if (!(sharpness > 0)) refuse("sharpness", sharpness, "Give a number above 0");
  if (!(agreement >= 0)) refuse("agreement", agreement, "Give a number, at least 0");
  return settings;
}
