import type { EncoderOptions } from "./model/encoder-options.js";
import { findPretrained, type Pretrained } from "./pretrained.js";
import { readSentenceEncoder, type SentenceEncoder } from "./sentence-encoder.js";

/** Texts → vectors, with the constants that belong to the model. */
export interface Embedder extends Pretrained, Pick<SentenceEncoder, "encode"> {}

/**
 * Opens a model that is on disk, synchronously and without the network. It is undefined if there is no such folder and
 * no whole copy of that name. The model loads at the first `encode`, and runs with `options`, or else with those that
 * suit it for terms. Throws `PRIOR_INVALID` for a folder that holds no supported model.
 */
export function openEmbedder(nameOrFolder: string, options?: EncoderOptions): Embedder | undefined {
  const found = findPretrained(nameOrFolder);
  if (found === undefined) return undefined;
  const model = { ...found, options: options ?? found.options };
  let encoder: SentenceEncoder | undefined;
  return {
    ...model,
    encode(texts, onProgress) {
      encoder ??= readSentenceEncoder(model.folder, model.fingerprint, model.options);
      return encoder.encode(texts, onProgress);
    },
  };
}
