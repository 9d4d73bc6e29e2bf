import { join } from "node:path";
import { encodeSequences, type Matrix, multiply, normaliseRows, packTransformer } from "@phrasalign/numeric";
import { lookUp, readBertWeights } from "./bert-weights.js";
import { readingModel } from "./model/encoder-error.js";
import type { EncoderOptions } from "./model/encoder-options.js";
import { describeModel, type ModelDescription, WEIGHTS_FILE } from "./model/model-folder.js";
import { openSafetensors } from "./model/safetensors.js";
import { loadTokeniser } from "./tokeniser.js";

export interface SentenceEncoder {
  readonly dimensions: number;
  /**
   * A row of length 1 for each text, the same bits in any batch and on any number of threads. Text beyond the
   * model's limit is left out. It blocks until done; `onProgress` gets the share that is done, up to 1.
   */
  encode(texts: readonly string[], onProgress?: (done: number) => void): Matrix;
}

/** The work of `loadSentenceEncoder`, in a module that is loaded on demand. */
export function readSentenceEncoder(
  folder: string,
  { layers = Infinity, closingToken = true }: EncoderOptions,
): SentenceEncoder {
  const model = describeModel(folder);
  const path = join(model.base, WEIGHTS_FILE);
  const file = openSafetensors(path);
  if (!(layers >= 1)) throw new RangeError(`The number of layers must be at least 1, and is ${layers}.`);
  const blocks = Math.min(layers, model.blocks);
  const transformer = readingModel(path, () => packTransformer(readBertWeights(file, { ...model, blocks })));
  const denseLayers = model.dense.map(readDense);
  const tokeniser = loadTokeniser(model);
  const tokenise = (text: string): number[] => [
    tokeniser.opening,
    ...tokeniser.split(model.prompt + text).slice(0, model.longest - 2),
    ...(closingToken ? [tokeniser.closing] : []),
  ];

  const encode: SentenceEncoder["encode"] = (texts, onProgress) => {
    const pooled = encodeSequences(transformer, lookUp(texts.map(tokenise), file), model.pooling, onProgress);
    return normaliseRows(denseLayers.reduce((vectors, layer) => layer(vectors), pooled));
  };
  // One text through every layer shows that their sizes agree.
  const { columns } = readingModel(folder, () => {
    const trial = encode(["a"]);
    if (!trial.data.every(Number.isFinite)) throw new Error("the weights are not all numbers");
    return trial;
  });
  return { dimensions: columns, encode };
}

function readDense({ folder, bias, tanh }: ModelDescription["dense"][number]): (vectors: Matrix) => Matrix {
  const file = openSafetensors(join(folder, WEIGHTS_FILE));
  const weight = file.read("linear.weight");
  const offsets = bias ? file.read("linear.bias").data : new Float32Array(weight.rows);
  return (vectors) => {
    const result = multiply(vectors, weight, { transposeB: true });
    const { data, columns } = result;
    for (let i = 0; i < data.length; i++) {
      const sum = data[i] + offsets[i % columns];
      data[i] = tanh ? Math.tanh(sum) : sum;
    }
    return result;
  };
}
