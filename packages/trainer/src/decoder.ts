import { tf } from "@phrasalign/phrase-encoders/backends";
import {
  linear,
  linearShapes,
  lstm,
  lstmShapes,
  type Sequences,
  type Shapes,
  type Tensors,
  unitRows,
} from "@phrasalign/phrase-encoders/neural";
import type { Batch } from "./batches.js";
import type { Settings } from "./settings.js";
import { crossEntropy, hitsOf, logSumExp, type Sample } from "./softmax.js";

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

/** The sentences as `lstm` reads them: longest first, position after position. */
interface Layout {
  /** The sentences' places in the batch. */
  readonly order: number[];
  readonly counts: number[];
  readonly inputs: number[];
  /** The token that follows each input. */
  readonly targets: number[];
  /** The last input of each sentence of the batch. */
  readonly ends: number[];
}

function layOut({ sentences }: Batch): Layout {
  const lengthOf = (sentence: number): number => sentences[sentence].tokens.length - 1;
  const order = [...sentences.keys()].sort((a, b) => lengthOf(b) - lengthOf(a));
  const layout: Layout = { order, counts: [], inputs: [], targets: [], ends: order.map(() => 0) };
  for (let position = 0; position < lengthOf(order[0]); position++) {
    const running = order.filter((sentence) => position < lengthOf(sentence));
    layout.counts.push(running.length);
    for (const sentence of running) {
      layout.ends[sentence] = layout.inputs.length;
      layout.inputs.push(sentences[sentence].tokens[position]);
      layout.targets.push(sentences[sentence].tokens[position + 1]);
    }
  }
  return layout;
}

function statesOf({ inputs, counts }: Layout, weights: Tensors, phrases?: tf.Tensor2D): tf.Tensor2D {
  // Phrases are compared by their cosine, so the decoder is shown only the direction.
  const gates =
    phrases &&
    weights.phrase &&
    tf.matMul<tf.Tensor2D>(tf.mul(unitRows(phrases), Math.sqrt(phrases.shape[1])), weights.phrase);
  // A token that comes again is multiplied only once.
  const rows = new Map([...new Set(inputs)].map((token, row) => [token, row]));
  const ids = tf.tensor1d(
    Int32Array.from(inputs, (token) => rows.get(token) as number),
    "int32",
  );
  let sequences: Sequences = { rows: gather(weights.embedding, [...rows.keys()]), ids, counts };
  for (let layer = 0; weights[`lstm${layer}`]; layer++) {
    const start = gates ? { gates: layer === 0 ? gates : undefined } : { state: phrases };
    sequences = { rows: lstm(sequences, weights, `lstm${layer}`, start), counts };
  }
  return sequences.rows;
}

/**
 * The mean cross-entropy of the sentences' tokens, in nats, given a row of `phrases` for each sentence. With a `sample`,
 * the sum over the other words is estimated from it (Bengio and Senécal 2008).
 */
export function predictionLoss(phrases: tf.Tensor2D, batch: Batch, weights: Tensors, sample?: Sample): tf.Scalar {
  const layout = layOut(batch);
  const { targets } = layout;
  const { embedding, output = embedding, prior } = weights;
  const states = statesOf(layout, weights, gather(phrases, layout.order));
  const scoresOf = (words: tf.Tensor2D): tf.Tensor2D => tf.matMul(states, words, false, true);
  if (!sample) return tf.mean(crossEntropy(scoresOf(output), tf.reshape(prior, [1, -1]), targets));
  const right = tf.add(tf.sum(tf.mul(states, gather(output, targets)), 1, true), gather(prior, targets));
  const { words, corrections } = sample;
  const bias = tf.add(gather(prior, words), tf.tensor2d(corrections, [words.length, 1]));
  const scores = tf.add(scoresOf(gather(output, words)), tf.reshape(bias, [1, -1]));
  const others = logSumExp(tf.add(scores, hitsOf(targets, sample)));
  return tf.mean(tf.softplus(tf.sub(others, right)));
}

/** One less the mean cosine between each phrase and its sentence, as an LSTM's last state gives it (equation 4.2). */
export function siameseLoss(phrases: tf.Tensor2D, batch: Batch, weights: Tensors): tf.Scalar {
  const layout = layOut(batch);
  const states = gather(statesOf(layout, weights), layout.ends);
  const cosines = tf.sum(tf.mul(unitRows(phrases), unitRows(linear(states, weights, "context"))), 1);
  return tf.sub(1, tf.mean(cosines));
}
