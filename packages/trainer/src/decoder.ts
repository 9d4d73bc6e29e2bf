import { tf } from "@phrasalign/phrase-encoders/backends";
import {
  linear,
  linearShapes,
  lstm,
  lstmShapes,
  type Shapes,
  type Tensors,
  unitRows,
} from "@phrasalign/phrase-encoders/neural";
import type { Batch } from "./batches.js";
import type { Settings } from "./settings.js";
import { hitsOf, logSumExp, type Sample } from "./softmax.js";

const LSTM_GATES = 4;

/** The weights of one language's decoder, or of its context encoder. `size` is that of a phrase vector. */
export function decoderShapes(tokens: number, size: number, settings: Settings): Shapes {
  const { units, layers, embedding, objective, residual } = settings;
  const lstms = Array.from({ length: layers }, (_, at) =>
    lstmShapes(`lstm${at}`, (at === 0 && embedding) || units, units),
  );
  const reader: Shapes = Object.assign({ embedding: [tokens, embedding || units] }, ...lstms);
  if (objective === "siamese") return { ...reader, ...linearShapes("context", units, size) };
  return {
    ...reader,
    ...(embedding > 0 && { output: [tokens, units] }),
    ...(residual && { phrase: [size, LSTM_GATES * units] }),
    prior: [tokens, 1, 0],
  };
}

const gather = (table: tf.Tensor2D, rows: readonly number[]): tf.Tensor2D =>
  tf.gather(table, tf.tensor1d(Int32Array.from(rows), "int32"));

/** Any token will do, since no loss reads the states that follow it. */
const PADDING = 0;

/** The sentences side by side, position after position. */
interface Layout {
  readonly length: number;
  /** Padded to `length`. */
  readonly inputs: number[];
  /** The places in `inputs` that are no padding, and the token that follows each. */
  readonly places: number[];
  readonly targets: number[];
}

function layOut({ sentences }: Batch): Layout {
  const length = Math.max(...sentences.map(({ tokens }) => tokens.length)) - 1;
  const layout: Layout = { length, inputs: [], places: [], targets: [] };
  for (let position = 0; position < length; position++) {
    for (const { tokens } of sentences) {
      if (position + 1 < tokens.length) {
        layout.places.push(layout.inputs.length);
        layout.targets.push(tokens[position + 1]);
      }
      layout.inputs.push(tokens[position] ?? PADDING);
    }
  }
  return layout;
}

function statesOf(inputs: tf.Tensor2D, length: number, weights: Tensors, phrases?: tf.Tensor2D): tf.Tensor2D {
  // Phrases are compared by their cosine, so the decoder is shown only the direction.
  const gates =
    phrases &&
    weights.phrase &&
    tf.matMul<tf.Tensor2D>(tf.mul(unitRows(phrases), Math.sqrt(phrases.shape[1])), weights.phrase);
  let states = inputs;
  for (let layer = 0; weights[`lstm${layer}`]; layer++) {
    const start = gates ? { gates: layer === 0 ? gates : undefined } : { state: phrases };
    states = tf.concat(lstm(states, length, weights, `lstm${layer}`, start));
  }
  return states;
}

/**
 * The mean cross-entropy of the sentences' tokens, in nats, given a row of `phrases` for each sentence. With a `sample`,
 * the sum over the other words is estimated from it (Bengio and Senécal 2008).
 */
export function predictionLoss(phrases: tf.Tensor2D, batch: Batch, weights: Tensors, sample?: Sample): tf.Scalar {
  const { length, inputs, places, targets } = layOut(batch);
  const { embedding, output = embedding, prior } = weights;
  const all = statesOf(gather(embedding, inputs), length, weights, phrases);
  const states = places.length < inputs.length ? gather(all, places) : all;
  const right = tf.add(tf.sum(tf.mul(states, gather(output, targets)), 1, true), gather(prior, targets));
  const scoresOf = (words: tf.Tensor2D, bias: tf.Tensor): tf.Tensor2D =>
    tf.add(tf.matMul(states, words, false, true), tf.reshape(bias, [1, -1]));
  if (!sample) return tf.mean(tf.sub(logSumExp(scoresOf(output, prior)), right));
  const { words, corrections } = sample;
  const bias = tf.add(gather(prior, words), tf.tensor2d(corrections, [words.length, 1]));
  const others = logSumExp(tf.add(scoresOf(gather(output, words), bias), hitsOf(targets, sample)));
  return tf.mean(tf.softplus(tf.sub(others, right)));
}

/** One less the mean cosine between each phrase and its sentence, as an LSTM's last state gives it (equation 4.2). */
export function siameseLoss(phrases: tf.Tensor2D, batch: Batch, weights: Tensors): tf.Scalar {
  const { length, inputs } = layOut(batch);
  const last = batch.sentences.map(({ tokens }, at) => (tokens.length - 2) * batch.sentences.length + at);
  const states = gather(statesOf(gather(weights.embedding, inputs), length, weights), last);
  const cosines = tf.sum(tf.mul(unitRows(phrases), unitRows(linear(states, weights, "context"))), 1);
  return tf.sub(1, tf.mean(cosines));
}
