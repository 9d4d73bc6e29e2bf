import { type Matrix, normaliseRows } from "@phrasalign/numeric";
import type { EncoderOptions } from "./model/encoder-options.js";
import { fingerprintOf } from "./model/fingerprint.js";
import { describeModel } from "./model/model-folder.js";
import { loadNetwork } from "./network.js";
import { loadTokeniser } from "./tokens/tokeniser.js";

export interface SentenceEncoder {
  readonly dimensions: number;
  /**
   * A row of length 1 for each text, in int8 the same bits in any batch and on any number of threads. Text beyond
   * the model's limit is left out. It blocks until done; `onProgress` gets the share that is done, up to 1.
   */
  encode(texts: readonly string[], onProgress?: (done: number) => void): Matrix;
}

/** Loads a BERT or XLM-R folder. Throws `PRIOR_INVALID` for another, or a damaged one. */
export async function loadSentenceEncoder(folder: string, options: EncoderOptions = {}): Promise<SentenceEncoder> {
  return readSentenceEncoder(folder, fingerprintOf(folder), options);
}

export function readSentenceEncoder(
  folder: string,
  fingerprint: string,
  { layers = Infinity, closingToken = true, precision }: EncoderOptions,
): SentenceEncoder {
  if (!(layers >= 1)) throw new RangeError(`The number of layers must be at least 1, and is ${layers}.`);
  const model = describeModel(folder);
  const { opening, closing, split } = loadTokeniser(model, fingerprint);
  const network = loadNetwork(model, fingerprint, { blocks: Math.min(Math.floor(layers), model.blocks), precision });
  const tokenise = (text: string): number[] => [
    opening,
    ...split(model.prompt + text).slice(0, model.longest - 2),
    ...(closingToken ? [closing] : []),
  ];
  return {
    dimensions: network.dimensions,
    encode: (texts, onProgress) => normaliseRows(network.run(texts.map(tokenise), onProgress)),
  };
}
