import { setImmediate } from "node:timers/promises";
import { tf } from "@phrasalign/phrase-encoders/backends";
import { downloadWeights, type TrainedEncoder, type Weights } from "@phrasalign/phrase-encoders/neural";
import { AmsGrad, type OptimiserState } from "./amsgrad.js";
import type { Batch } from "./batches.js";
import { Course } from "./course.js";
import type { Language } from "./language.js";
import { Network, startingWeights } from "./network.js";
import type { Settings } from "./settings.js";
import { TrainerError } from "./trainer-error.js";

/** A point of the loss curve. */
export interface Point {
  readonly step: number;
  /** The tokens predicted so far. */
  readonly tokens: number;
  /** The mean of what was minimised since the last point. */
  readonly training: number;
  /** The objective alone on the held-out sentences, with a full softmax. */
  readonly validation: number;
}

export interface Training {
  /** As it was at the lowest validation loss. */
  readonly encoder: TrainedEncoder;
  readonly curve: readonly Point[];
}

interface Progress {
  step: number;
  tokens: number;
  /** The sum of the losses since the last point. */
  losses: number;
  encoder: TrainedEncoder;
  curve: Point[];
}

/** All that a run needs to go on exactly as it would have, as plain data. */
export interface Checkpoint {
  readonly progress: Progress;
  readonly weights: Weights;
  readonly optimiser: OptimiserState;
}

export interface TrainOptions {
  /** From a run with the same languages and settings. */
  readonly resume?: Checkpoint;
  /** Ends the run after this step, with a validation. Unlike `steps`, it leaves the learning rate on its schedule. */
  readonly until?: number;
  /** Called after each validation, and at least once a minute. */
  readonly onCheckpoint?: (checkpoint: Checkpoint) => void;
  /** Called after each step, with the share that is done. */
  readonly onProgress?: (done: number) => void;
  /** Called after each validation, before the weights change again. */
  readonly onPoint?: (point: Point, network: Network) => void | Promise<void>;
}

/** The most work that an interruption loses. Each checkpoint copies all weights from the back end. */
const CHECKPOINT_MS = 60_000;

export const tokensOf = ({ sentences }: Batch): number =>
  sentences.reduce((sum, { tokens }) => sum + tokens.length - 1, 0);

/** The loss of the batches, each counted by its tokens. */
export async function meanLoss(network: Network, batches: readonly Batch[]): Promise<number> {
  let [sum, tokens] = [0, 0];
  for (const batch of batches) {
    const loss = tf.tidy(() => network.loss(batch));
    sum += (await loss.data())[0] * tokensOf(batch);
    tokens += tokensOf(batch);
    loss.dispose();
  }
  return sum / tokens;
}

async function requireFinite(
  loss: number,
  step: number,
  network: Network,
  languages: readonly Language[],
): Promise<void> {
  if (Number.isFinite(loss)) return;
  const isBroken = ({ data }: Weights[string]): boolean => !data.every(Number.isFinite);
  const [weight] = Object.entries(await downloadWeights(network.variables)).find(([, value]) => isBroken(value)) ?? [];
  const cause = languages.some(({ vectors }) => isBroken(vectors))
    ? "a word vector holds a value that is no finite number. Check the vectors"
    : `${weight ? `the weights ${weight}` : "the scores"} have overflowed. Lower the learning rate`;
  throw new TrainerError("LOSS_NOT_FINITE", `The loss is ${loss} at step ${step}: ${cause}.`);
}

/** Whether the validation loss rose at each of the last `patience` points. */
export const keepsRising = (curve: readonly Pick<Point, "validation">[], patience: number): boolean =>
  curve.length > patience &&
  curve.slice(-patience - 1).every(({ validation }, at, last) => at === 0 || validation > last[at - 1].validation);

/**
 * Trains an encoder on one language, or on two with a decoder each, on the back end in use.
 * Throws `TOO_LITTLE_TEXT` or `LOSS_NOT_FINITE`.
 */
export async function train(
  languages: readonly Language[],
  settings: Settings,
  { resume, until = Infinity, onCheckpoint, onProgress, onPoint }: TrainOptions = {},
): Promise<Training> {
  const course = new Course(languages, settings);
  const [validation, last] = [course.validation(), Math.min(until, course.steps)];
  const interval = settings.validations > 0 ? Math.ceil(course.steps / settings.validations) : course.stepsPerEpoch;
  const network = new Network(settings, resume?.weights ?? startingWeights(languages, settings));
  const optimiser = new AmsGrad(network.variables, resume?.optimiser);
  const now: Progress = structuredClone(resume?.progress) ?? {
    step: 0,
    tokens: 0,
    losses: 0,
    encoder: await network.encoder(),
    curve: [],
  };

  async function learn(): Promise<void> {
    const step = course.step(now.step);
    const found = network.gradients(step);
    try {
      const [loss] = await found.loss.data();
      await requireFinite(loss, now.step + 1, network, languages);
      const share = settings.steps === Infinity ? 1 : 1 - now.step / course.steps;
      optimiser.update(found.gradients, share * settings.learningRate);
      [now.step, now.tokens, now.losses] = [now.step + 1, now.tokens + tokensOf(step), now.losses + loss];
    } finally {
      tf.dispose(found);
    }
  }

  async function validate(): Promise<void> {
    const { step, tokens, losses, curve } = now;
    const training = losses / (step - (curve.at(-1)?.step ?? 0));
    const point = { step, tokens, training, validation: await meanLoss(network, validation) };
    await requireFinite(point.validation, step, network, languages);
    if (curve.every((earlier) => point.validation < earlier.validation)) now.encoder = await network.encoder();
    curve.push(point);
    now.losses = 0;
    await onPoint?.(point, network);
  }

  try {
    let savedAt = performance.now();
    while (now.step < last && !keepsRising(now.curve, settings.patience)) {
      await learn();
      const isDue = now.step % interval === 0 || now.step === last;
      if (isDue) await validate();
      if (onCheckpoint && (isDue || performance.now() - savedAt > CHECKPOINT_MS)) {
        const weights = await downloadWeights(network.variables);
        onCheckpoint({ progress: structuredClone(now), weights, optimiser: await optimiser.save() });
        savedAt = performance.now();
      }
      onProgress?.(now.step / last);
      // On the CPU nothing else in a step lets the caller's timers and signal handlers run.
      await setImmediate();
    }
    return { encoder: now.encoder, curve: now.curve };
  } finally {
    optimiser.dispose();
    network.dispose();
  }
}
