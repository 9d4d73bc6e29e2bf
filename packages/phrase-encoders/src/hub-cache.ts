import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getHFHubCachePath, getRepoFolderName, HubApiError } from "@huggingface/hub";
import { EncoderError } from "./encoder-error.js";
import { absenceMark, downloadModel } from "./hub-download.js";
import { MODULES_FILE, modelFiles } from "./model-folder.js";

/** The folder of a model in the cache that Hugging Face's own tools share. It is downloaded unless it is whole. */
export async function cachedModel(name: string, onProgress?: (done: number) => void): Promise<string> {
  const storage = join(getHFHubCachePath(), getRepoFolderName({ name, type: "model" }));
  const copy = wholeCopy(storage);
  if (copy !== undefined) return copy;
  try {
    if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) throw new Error("HF_HUB_OFFLINE is set");
    return await downloadModel(name, storage, onProgress);
  } catch (cause) {
    if (cause instanceof EncoderError) throw cause;
    const remedy = "Check the name and the network, or give the model's folder.";
    const message = `${name}: no copy on disk, and none could be downloaded (${reasonOf(cause)}). ${remedy}`;
    throw new EncoderError("PRIOR_UNAVAILABLE", message, { cause });
  }
}

function wholeCopy(storage: string): string | undefined {
  const reference = join(storage, "refs", "main");
  if (!existsSync(reference)) return undefined;
  const revision = readFileSync(reference, "utf8").trim();
  const folder = join(storage, "snapshots", revision);
  const has = (file: string): boolean => existsSync(join(folder, file));
  const isKnown = has(MODULES_FILE) || existsSync(absenceMark(storage, revision));
  return isKnown && modelFiles(folder).every(has) ? folder : undefined;
}

function reasonOf(error: unknown): string {
  // The client ends a failed stream with a bare string.
  if (!(error instanceof Error)) return String(error);
  if (error instanceof HubApiError) return `the hub answered ${error.statusCode}`;
  // `fetch` says only "fetch failed", and keeps the reason in the cause.
  return ((error.cause instanceof Error && error.cause.message) || error.message).replace(/\s+/g, " ");
}
