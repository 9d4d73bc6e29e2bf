import { createRandom } from "@phrasalign/numeric";
import { tf } from "@phrasalign/phrase-encoders/backends";
import {
  downloadWeights,
  drawWeights,
  encodeBatch,
  encoderShapes,
  type Tensors,
  type TrainedEncoder,
  type Weights,
} from "@phrasalign/phrase-encoders/neural";
import { agreementLoss, type ContrastiveBatch } from "./agreement.js";
import { type Variables, variablesOf } from "./amsgrad.js";
import type { Batch } from "./batches.js";
import { decoderShapes, predictionLoss, siameseLoss } from "./decoder.js";
import { type Language, specialTokensOf } from "./language.js";
import type { Settings } from "./settings.js";
import type { Sample } from "./softmax.js";

/** All that one update learns from. */
export interface Step extends Batch {
  readonly sample?: Sample;
  readonly contrastive?: ContrastiveBatch;
}

/** A part's weights are named `encoder/…`, or by their language `0/…` and `1/…`. */
type Part = "encoder" | number;

const named = (part: Part, weights: Weights): [string, Weights[string]][] =>
  Object.entries(weights).map(([name, weight]) => [`${part}/${name}`, weight]);

/** Each token's count in the text, plus one. The decoder's own tokens come once a sentence. */
export function countTokens(language: Language): Float32Array {
  const counts = new Float32Array(specialTokensOf(language).tokens).fill(1);
  for (const token of language.tokens) counts[token]++;
  return counts.fill(language.sentenceStarts.length, language.vocabularySize);
}

/** The weights that training starts from: one encoder, and a decoder for each language. */
export function startingWeights(languages: readonly Language[], settings: Settings): Weights {
  const { encoder, residual, units, samples, seed } = settings;
  const [random, inputs] = [createRandom(seed), languages[0].vectors.columns];
  const parts = named("encoder", drawWeights(encoderShapes(encoder, inputs, residual ? undefined : units), random));
  for (const [side, language] of languages.entries()) {
    const weights = drawWeights(
      decoderShapes(specialTokensOf(language).tokens, residual ? inputs : units, settings),
      random,
    );
    // A sampled softmax meets a rare word too seldom to learn how rare it is.
    if (samples > 0) weights.prior?.data.set(countTokens(language).map(Math.log));
    parts.push(...named(side, weights));
  }
  return Object.fromEntries(parts);
}

/** The encoder and its decoders, on the back end in use. Call `dispose` when done. */
export class Network {
  readonly variables: Variables;

  constructor(
    private readonly settings: Settings,
    weights: Weights,
  ) {
    this.variables = variablesOf(weights);
  }

  private part(part: Part): Tensors {
    const own = Object.entries(this.variables).filter(([name]) => name.startsWith(`${part}/`));
    return Object.fromEntries(own.map(([name, variable]) => [name.slice(`${part}/`.length), variable]));
  }

  /** Leaves tensors behind, so call it inside `tf.tidy`. */
  loss(step: Step): tf.Scalar {
    const { encoder, objective, agreement, sharpness } = this.settings;
    const { phrases, sentences, side, sample, contrastive } = step;
    const contrasted = contrastive ? [...contrastive.anchors, ...contrastive.candidates] : [];
    const encoded = encodeBatch(encoder, this.part("encoder"), [...phrases, ...contrasted]);
    const rows = tf.gather(
      encoded,
      tf.tensor1d(
        Int32Array.from(sentences, ({ phrase }) => phrase),
        "int32",
      ),
    );
    const loss = (objective === "siamese" ? siameseLoss : predictionLoss)(rows, step, this.part(side), sample);
    if (!contrastive) return loss;
    const [, anchors, candidates] = tf.split<tf.Tensor2D>(encoded, [
      phrases.length,
      contrastive.anchors.length,
      contrastive.candidates.length,
    ]);
    return tf.add(loss, tf.mul(agreementLoss(anchors, candidates, sharpness), agreement));
  }

  /** The loss, and the gradient of each weight that it depends on. The caller disposes of them. */
  gradients(step: Step): { loss: tf.Scalar; gradients: Tensors } {
    const { value, grads } = tf.variableGrads(() => this.loss(step), Object.values(this.variables));
    const found = Object.entries(this.variables).filter(([, { name }]) => name in grads);
    return {
      loss: value,
      gradients: Object.fromEntries(found.map(([key, { name }]) => [key, grads[name] as tf.Tensor2D])),
    };
  }

  async encoder(): Promise<TrainedEncoder> {
    return { name: this.settings.encoder, weights: await downloadWeights(this.part("encoder")) };
  }

  dispose(): void {
    tf.dispose(this.variables);
  }
}

/** The loss and gradients of one step, as plain data. */
export async function lossAndGradients(
  settings: Settings,
  weights: Weights,
  step: Step,
): Promise<{ loss: number; gradients: Weights }> {
  const network = new Network(settings, weights);
  const found = network.gradients(step);
  const [[loss], gradients] = [await found.loss.data(), await downloadWeights(found.gradients)];
  tf.dispose(found);
  network.dispose();
  return { loss, gradients };
}
