import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getHFHubCachePath, getRepoFolderName } from "@huggingface/hub";
import { EncoderError } from "../model/encoder-error.js";
import { MODULES_FILE, modelFiles, presentOptionalFiles } from "../model/model-folder.js";
import { explainFault, HubFault } from "./fault.js";
import { PINS } from "./pins.js";
import { Snapshot } from "./snapshot.js";

/** The folder of a model in the cache that Hugging Face's own tools share. What is absent or damaged is downloaded. */
export async function cachedModel(name: string, onProgress?: (done: number) => void): Promise<string> {
  const storage = join(getHFHubCachePath(), getRepoFolderName({ name, type: "model" }));
  const pin = PINS.get(name);
  let lack = "no copy on disk";
  try {
    const revision = pin?.revision ?? revisionOnDisk(storage);
    if (revision !== undefined) {
      const copy = new Snapshot(storage, revision);
      const faulty = await firstFaultyFile(copy, pin?.checksums);
      if (faulty === undefined) return copy.folder;
      if (copy.has(faulty)) lack = `${faulty} is damaged in the copy on disk`;
    }
    if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? ""))
      throw new HubFault("HF_HUB_OFFLINE is set", { remedy: "Unset it" });
    const { downloadModel } = await import("./download.js");
    return await downloadModel(name, storage, pin?.revision, onProgress);
  } catch (cause) {
    if (cause instanceof EncoderError) throw cause;
    const { reason, remedy } = explainFault(cause);
    const message = `${name}: ${lack}, and none could be downloaded (${reason}). ${remedy}, or give the model's folder.`;
    throw new EncoderError("PRIOR_UNAVAILABLE", message, { cause });
  }
}

function revisionOnDisk(storage: string): string | undefined {
  const reference = join(storage, "refs", "main");
  return existsSync(reference) ? readFileSync(reference, "utf8").trim() : undefined;
}

async function firstFaultyFile(
  copy: Snapshot,
  checksums: Readonly<Record<string, string>> = {},
): Promise<string | undefined> {
  // This file says which others there must be.
  if (!existsSync(copy.absenceMark) && !(await copy.isIntact(MODULES_FILE, checksums[MODULES_FILE])))
    return MODULES_FILE;
  for (const file of [...modelFiles(copy.folder), ...presentOptionalFiles(copy.folder)]) {
    if (!(await copy.isIntact(file, checksums[file]))) return file;
  }
  return undefined;
}
