import { createRandom } from "@phrasalign/numeric";
import { createContrastSampler } from "./agreement.js";
import { type Batch, type BatchPlan, batchOf, byLength, planEpoch } from "./batches.js";
import { type Split, splitExamples } from "./examples.js";
import { type Language, otherOf, specialTokensOf } from "./language.js";
import { countTokens, type Step } from "./network.js";
import type { Settings } from "./settings.js";
import { createSampler } from "./softmax.js";
import { TrainerError } from "./trainer-error.js";

/** A full softmax holds a score for every token and word, so its batches are small. */
const VALIDATION_BATCH = 25;

/** Every step of a training, each a function of its number alone, so that a run can resume anywhere. */
export class Course {
  readonly steps: number;
  readonly stepsPerEpoch: number;
  private readonly splits: Split[];
  private readonly samplers: (ReturnType<typeof createSampler> | undefined)[];
  private readonly contrastSamplers: ReturnType<typeof createContrastSampler>[];
  private epoch: { readonly number: number; readonly batches: BatchPlan[] };

  /** Throws `TOO_LITTLE_TEXT`. */
  constructor(
    private readonly languages: readonly Language[],
    private readonly settings: Settings,
  ) {
    const { samples, agreement, epochs, steps } = settings;
    this.splits = languages.map(splitExamples);
    if (this.splits.some(({ training, validation }) => training.length === 0 || validation.length === 0)) {
      throw new TrainerError("TOO_LITTLE_TEXT", "Too few sentences have a phrase to train and validate on. Add text.");
    }
    this.samplers = languages.map((language) =>
      samples > 0 && samples < specialTokensOf(language).tokens
        ? createSampler(countTokens(language), samples)
        : undefined,
    );
    this.contrastSamplers =
      agreement > 0 ? languages.map((language, side) => createContrastSampler(language, otherOf(languages, side))) : [];
    this.epoch = this.plan(0);
    this.stepsPerEpoch = this.epoch.batches.length;
    this.steps = Math.min(steps, epochs * this.stepsPerEpoch);
  }

  /** Steps use the streams from 0 up, and epochs those from -1 down, so that no two share one. */
  private random(stream: number): () => number {
    return createRandom(createRandom(this.settings.seed)() * 2 ** 32 + stream);
  }

  private plan(number: number): Course["epoch"] {
    return { number, batches: planEpoch(this.languages, this.splits, this.settings, this.random(-1 - number)) };
  }

  step(number: number): Step {
    const epoch = Math.floor(number / this.stepsPerEpoch);
    if (epoch !== this.epoch.number) this.epoch = this.plan(epoch);
    // Which turns the shorter language repeats, and so the number of batches, varies a little between epochs.
    const batch = this.epoch.batches[(number % this.stepsPerEpoch) % this.epoch.batches.length];
    const random = this.random(number);
    const [sample, contrastive] = [this.samplers[batch.side]?.(random), this.contrastSamplers[batch.side]?.(random)];
    return { ...batchOf(this.languages, batch, this.settings), sample, contrastive };
  }

  /** The held-out sentences, cut at `longest` tokens. */
  validation(longest: number = this.settings.longest): Batch[] {
    return this.languages.flatMap((language, side) =>
      byLength(language, this.splits[side].validation, VALIDATION_BATCH, longest).map((examples) =>
        batchOf(this.languages, { side, examples }, { ...this.settings, longest }),
      ),
    );
  }
}
