import { setImmediate } from "node:timers/promises";
import { createMatrix, type Matrix, rowOf } from "@phrasalign/numeric";
import { tf } from "../backends/index.js";
import type { Encoder } from "./encoder.js";
import { sumPositions, unitRows } from "./layers.js";
import type { EncoderName } from "./names.js";
import { concatenation, ends, mean, reduce, sum } from "./poolings.js";
import { cnn, gru, lstmEncoder, recurrent } from "./sequential.js";
import { transformer } from "./transformer.js";
import { stfRnn, tfRnn } from "./tree-free.js";
import { type Shapes, type Tensors, uploadWeights, type Weights } from "./weights.js";

const ENCODERS: Readonly<Record<EncoderName, Encoder>> = {
  sum,
  mean,
  concatenation,
  reduce,
  ends,
  cnn,
  recurrent,
  lstm: lstmEncoder,
  gru,
  transformer,
  "tf-rnn": tfRnn,
  "stf-rnn": stfRnn,
};

/** An encoder with its weights, as plain data. */
export interface TrainedEncoder {
  readonly name: EncoderName;
  readonly weights: Weights;
}

/** A phrase as its words' vectors, in order. */
export type Phrase = readonly Float32Array[];

/**
 * The weights of an encoder. With no `outputs` it is residual: it gives the sum of the words, plus the network's output
 * through a gate that starts shut (Bachlechner et al. 2020), and so begins as good as the mean.
 */
export function encoderShapes(name: EncoderName, inputs: number, outputs?: number): Shapes {
  const shapes = ENCODERS[name].shapes?.(inputs, outputs ?? inputs);
  return shapes && outputs === undefined ? { ...shapes, gate: [1, inputs, 0] } : (shapes ?? {});
}

function encodeOneLength(name: EncoderName, weights: Tensors, phrases: readonly Phrase[]): tf.Tensor2D {
  const [length, size] = [phrases[0].length, phrases[0][0].length];
  const data = new Float32Array(length * phrases.length * size);
  for (const [at, phrase] of phrases.entries())
    for (const [position, word] of phrase.entries()) data.set(word, (position * phrases.length + at) * size);
  const words = tf.tensor2d(data, [length * phrases.length, size]);
  if (!weights.gate) return ENCODERS[name].encode(words, length, weights);
  // The numbers of a unit vector are then as large as those that a network gives.
  const scaled = tf.mul<tf.Tensor2D>(words, Math.sqrt(size));
  return tf.add(sumPositions(scaled, length), tf.mul(ENCODERS[name].encode(scaled, length, weights), weights.gate));
}

/** A row for each phrase, with gradients. Lengths may differ, but there must be a phrase, and none may be empty. */
export function encodeBatch(name: EncoderName, weights: Tensors, phrases: readonly Phrase[]): tf.Tensor2D {
  const lengths = [...new Set(phrases.map(({ length }) => length))];
  const groups = lengths.map((length) => [...phrases.keys()].filter((at) => phrases[at].length === length));
  const encoded = groups.map((group) =>
    encodeOneLength(
      name,
      weights,
      group.map((at) => phrases[at]),
    ),
  );
  if (groups.length === 1) return encoded[0];
  const rows = new Int32Array(phrases.length);
  for (const [row, at] of groups.flat().entries()) rows[at] = row;
  return tf.gather(tf.concat(encoded), tf.tensor1d(rows, "int32"));
}

const BATCH_PHRASES = 1024;

/** A unit row for each phrase, on the back end in use. An empty phrase gets zeros; with no other, there are no columns. */
export async function encodePhrases({ name, weights }: TrainedEncoder, phrases: readonly Phrase[]): Promise<Matrix> {
  const order = [...phrases.keys()]
    .filter((at) => phrases[at].length > 0)
    .sort((a, b) => phrases[a].length - phrases[b].length);
  const tensors = uploadWeights(weights);
  let vectors: Matrix | undefined;
  for (let start = 0; start < order.length; start += BATCH_PHRASES) {
    const ids = order.slice(start, start + BATCH_PHRASES);
    const batch = ids.map((at) => phrases[at]);
    const encoded = tf.tidy(() => unitRows(encodeBatch(name, tensors, batch)));
    const block = { rows: ids.length, columns: encoded.shape[1], data: await encoded.data<"float32">() };
    vectors ??= createMatrix(phrases.length, block.columns);
    for (const [row, at] of ids.entries()) rowOf(vectors, at).set(rowOf(block, row));
    encoded.dispose();
    // Lets the caller's timers and signal handlers run.
    await setImmediate();
  }
  tf.dispose(tensors);
  return vectors ?? createMatrix(phrases.length, 0);
}
