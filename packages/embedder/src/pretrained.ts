import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { TERM_OPTIONS } from "./hub/pins.js";
import { EncoderError } from "./model/encoder-error.js";
import type { EncoderOptions } from "./model/encoder-options.js";
import type { SentenceEncoder } from "./sentence-encoder.js";
import type { TokenEncoder } from "./token-encoder.js";

/** The model that is used unless another is named. */
export const DEFAULT_PRIOR: string = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/** OWNER/NAME, as the hub spells a model. */
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** A whole model on disk. */
export interface Pretrained {
  readonly folder: string;
  /** A key for cached vectors: the same for a copy of the model, and different for another model. */
  readonly fingerprint: string;
  /** How this model is best run on words and short terms. Empty for a model that was not measured. */
  readonly options: EncoderOptions;
}

/**
 * Finds a model in a folder or, failing that, by its name on the Hugging Face hub. It is downloaded once, and with a
 * whole copy on disk no network is used. `onProgress` gets the share that is downloaded, up to 1.
 * Throws `PRIOR_UNAVAILABLE` if the download fails, and `PRIOR_INVALID` for what is no supported model, or is damaged.
 */
export async function resolvePretrained(
  nameOrFolder: string,
  options: { readonly onProgress?: (done: number) => void } = {},
): Promise<Pretrained> {
  const isFolder = existsSync(nameOrFolder) && statSync(nameOrFolder).isDirectory();
  if (!isFolder && !HUB_NAME.test(nameOrFolder)) {
    const remedy = `Give the folder of a model, or a name such as ${DEFAULT_PRIOR}.`;
    throw new EncoderError("PRIOR_INVALID", `${nameOrFolder}: no such folder, and not a model's name. ${remedy}`);
  }
  const folder = isFolder
    ? resolve(nameOrFolder)
    : await (await import("./hub/cache.js")).cachedModel(nameOrFolder, options.onProgress);
  const { fingerprintOf } = await import("./model/fingerprint.js");
  const fingerprint = fingerprintOf(folder);
  return { folder, fingerprint, options: TERM_OPTIONS.get(fingerprint) ?? {} };
}

/** Loads a BERT or XLM-R folder. Throws `PRIOR_INVALID` for another, or a damaged one. */
export async function loadSentenceEncoder(folder: string, options: EncoderOptions = {}): Promise<SentenceEncoder> {
  const { readSentenceEncoder } = await import("./sentence-encoder.js");
  return readSentenceEncoder(folder, options);
}

/** Loads a BERT or XLM-R folder, as `resolvePretrained` finds it. Throws `PRIOR_INVALID` for another, or a damaged one. */
export async function loadTokenEncoder(folder: string): Promise<TokenEncoder> {
  const { readTokenEncoder } = await import("./token-encoder.js");
  return readTokenEncoder(folder);
}
