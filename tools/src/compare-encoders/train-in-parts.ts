import type { AlignOptions, Model } from "@phrasalign/aligner";
import { useBackend } from "@phrasalign/phrase-encoders/backends";
import { Result } from "@phrasalign/pipeline";
import { type Checkpoint, Course, type Point, settingsOf, train } from "@phrasalign/trainer";
import { languagesOf } from "./languages.js";
import { alignWith } from "./models.js";

export interface Part extends Point {
  readonly epochs: number;
  /** With the encoder of the lowest validation loss so far. */
  readonly model: Model;
}

/** The `thesis` preset of STF-RNN, paused after each of `stops` steps. It ends early if the preset's own rule stops it. */
export async function* trainInParts(options: AlignOptions, stops: readonly number[]): AsyncGenerator<Part> {
  const [languages, settings] = [await languagesOf(options, "thesis"), settingsOf("thesis", 2)];
  const { stepsPerEpoch } = new Course(languages, settings);
  let resume: Checkpoint | undefined;
  const onCheckpoint = (checkpoint: Checkpoint): void => {
    resume = checkpoint;
  };
  for (const until of stops) {
    await useBackend();
    const training = await train(languages, settings, { until, resume, onCheckpoint });
    const model = await alignWith(
      { ...options, method: "stf-rnn", preset: "thesis" },
      { change: (plan) => ({ ...plan, ready: Result.of(training) }) },
    );
    const point = training.curve[training.curve.length - 1];
    yield { ...point, epochs: point.step / stepsPerEpoch, model };
    if (point.step < until) return;
  }
}
