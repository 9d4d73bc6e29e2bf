import { createRandom } from "@phrasalign/numeric";
import { createQuizzer } from "./agreement.js";
import { type Batch, batchOf, byLength, type Lesson, planEpoch } from "./batches.js";
import { type Split, splitExamples } from "./examples.js";
import { type Language, marksOf, otherOf } from "./language.js";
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
  private readonly quizzers: ReturnType<typeof createQuizzer>[];
  private epoch: { readonly number: number; readonly lessons: Lesson[] };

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
      samples > 0 && samples < marksOf(language).tokens ? createSampler(countTokens(language), samples) : undefined,
    );
    this.quizzers =
      agreement > 0 ? languages.map((language, side) => createQuizzer(language, otherOf(languages, side))) : [];
    this.epoch = this.plan(0);
    this.stepsPerEpoch = this.epoch.lessons.length;
    this.steps = Math.min(steps, epochs * this.stepsPerEpoch);
  }

  private random(stream: number): () => number {
    return createRandom(createRandom(this.settings.seed)() * 2 ** 32 + stream);
  }

  private plan(number: number): Course["epoch"] {
    return { number, lessons: planEpoch(this.languages, this.splits, this.settings, this.random(-1 - number)) };
  }

  step(number: number): Step {
    const epoch = Math.floor(number / this.stepsPerEpoch);
    if (epoch !== this.epoch.number) this.epoch = this.plan(epoch);
    // Which turns the shorter language repeats, and so the number of lessons, varies a little between epochs.
    const lesson = this.epoch.lessons[(number % this.stepsPerEpoch) % this.epoch.lessons.length];
    const random = this.random(number);
    const [sample, quiz] = [this.samplers[lesson.side]?.(random), this.quizzers[lesson.side]?.(random)];
    return { ...batchOf(this.languages, lesson, this.settings), sample, quiz };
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
