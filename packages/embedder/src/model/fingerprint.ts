import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { describeModel, modelFiles, WEIGHTS_FILE } from "./model-folder.js";
import { readRanges } from "./read-ranges.js";
import { openSafetensors } from "./safetensors.js";

const SAMPLES = 512;
const SAMPLE_BYTES = 1024;

/**
 * Hashes a model's prompt and files: small ones whole, and large ones by their size and evenly spaced samples, which any
 * retraining changes. Throws `PRIOR_INVALID` if the model is not supported, lacks a file or has weights cut short.
 */
export function fingerprintOf(folder: string): string {
  const hash = createHash("sha256").update(describeModel(folder).prompt);
  for (const file of modelFiles(folder)) {
    const path = join(folder, file);
    if (file.endsWith(WEIGHTS_FILE)) openSafetensors(path);
    readRanges(path, (fill) => {
      const { size } = statSync(path);
      hash.update(`${file}:${size}:`);
      const step = Math.max(SAMPLE_BYTES, Math.ceil(size / SAMPLES));
      for (let at = 0; at < size; at += step) hash.update(fill(Buffer.alloc(Math.min(SAMPLE_BYTES, size - at)), at));
    });
  }
  return hash.digest("hex");
}
