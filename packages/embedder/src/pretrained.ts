import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { cachedModel, copyOnDisk } from "./hub/cache.js";
import type { DownloadEvents } from "./hub/download-events.js";
import { ALIASES, LABSE, PINS, TERM_OPTIONS } from "./hub/pins.js";
import { EncoderError } from "./model/encoder-error.js";
import type { EncoderOptions } from "./model/encoder-options.js";
import { fingerprintOf } from "./model/fingerprint.js";
import { locateRuntime } from "./runtime/locate-runtime.js";

/** The model that is used unless another is named. */
export const DEFAULT_PRIOR: string = LABSE;

/** OWNER/NAME, as the hub spells a model. */
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** A whole model on disk. */
export interface Pretrained {
  /** What finds it again: its name on the hub, or else its folder. */
  readonly name: string;
  readonly folder: string;
  /** A key for cached vectors: the same for a copy of the model, and different for another model. */
  readonly fingerprint: string;
  /** How this model is best run on words and short terms. Empty where that is to run it whole. */
  readonly options: EncoderOptions;
}

/**
 * Finds a model by the alias `small`, in a folder or, failing that, by its name on the Hugging Face hub. It is
 * downloaded once, and with a whole copy on disk no network is used. Throws `PRIOR_UNAVAILABLE` if the download fails or
 * no model can run on this platform, and `PRIOR_INVALID` for what is no supported model, or is damaged.
 */
export async function resolvePretrained(nameOrFolder: string, events: DownloadEvents = {}): Promise<Pretrained> {
  // Nothing is downloaded that could not be run.
  locateRuntime();
  const name = ALIASES.get(nameOrFolder) ?? nameOrFolder;
  if (isFolder(name)) return describe(resolve(name));
  if (HUB_NAME.test(name)) return describe(await cachedModel(name, events), name);
  const remedy = `Give the folder of a model, small, or a name such as ${DEFAULT_PRIOR}.`;
  throw new EncoderError("PRIOR_INVALID", `${name}: no such folder, and not a model's name. ${remedy}`);
}

/**
 * The default model or, if it cannot be downloaded, another known one that is on disk. `onFallback` then gets that
 * one's name and the reason. Throws `PRIOR_UNAVAILABLE` if there is none.
 */
export async function resolveDefaultPretrained(
  events: DownloadEvents & { readonly onFallback?: (name: string, reason: EncoderError) => void } = {},
): Promise<Pretrained> {
  locateRuntime();
  try {
    return await resolvePretrained(DEFAULT_PRIOR, events);
  } catch (error) {
    if (!(error instanceof EncoderError) || error.code !== "PRIOR_UNAVAILABLE") throw error;
    for (const name of PINS.keys()) {
      const model = name === DEFAULT_PRIOR ? undefined : findPretrained(name);
      if (model === undefined) continue;
      events.onFallback?.(name, error);
      return model;
    }
    throw error;
  }
}

/** Like `resolvePretrained`, but synchronous and without the network: undefined unless a whole copy is on disk. */
export function findPretrained(nameOrFolder: string): Pretrained | undefined {
  const name = ALIASES.get(nameOrFolder) ?? nameOrFolder;
  if (isFolder(name)) return describe(resolve(name));
  const folder = HUB_NAME.test(name) ? copyOnDisk(name).folder : undefined;
  return folder === undefined ? undefined : describe(folder, name);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function describe(folder: string, name = folder): Pretrained {
  const fingerprint = fingerprintOf(folder);
  return { name, folder, fingerprint, options: TERM_OPTIONS.get(fingerprint) ?? {} };
}
