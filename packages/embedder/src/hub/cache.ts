import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { storageOf } from "../model/cache-folders.js";
import { EncoderError } from "../model/encoder-error.js";
import { MODULES_FILE, modelFiles, presentOptionalFiles } from "../model/model-folder.js";
import type { DownloadEvents } from "./download-events.js";
import { explainFault, HubFault } from "./fault.js";
import { PINS } from "./pins.js";
import { Snapshot } from "./snapshot.js";

/** The folder of a model in the cache that Hugging Face's own tools share. What is absent or damaged is downloaded. */
export async function cachedModel(name: string, events: DownloadEvents): Promise<string> {
  let lack = "no copy on disk";
  try {
    const { folder, damaged } = copyOnDisk(name);
    if (folder !== undefined) return folder;
    if (damaged !== undefined) lack = `${damaged} is damaged in the copy on disk`;
    if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? ""))
      throw new HubFault("HF_HUB_OFFLINE is set", { remedy: "Unset it" });
    const { downloadModel } = await import("./download.js");
    return await downloadModel(name, storageOf(name), PINS.get(name)?.revision, events);
  } catch (cause) {
    if (cause instanceof EncoderError) throw cause;
    const { reason, remedy } = explainFault(cause);
    const message = `${name}: ${lack}, and none could be downloaded (${reason}). ${remedy}, or give the model's folder.`;
    throw new EncoderError("PRIOR_UNAVAILABLE", message, { cause });
  }
}

/** The `folder` of a whole copy in the cache, or else the file that is `damaged`, if there is one. It uses no network. */
export function copyOnDisk(name: string): { folder?: string; damaged?: string } {
  const storage = storageOf(name);
  const pin = PINS.get(name);
  const revision = pin?.revision ?? revisionOnDisk(storage);
  if (revision === undefined) return {};
  const copy = new Snapshot(storage, revision);
  const faulty = firstFaultyFile(copy, pin?.checksums);
  if (faulty === undefined) return { folder: copy.folder };
  return copy.has(faulty) ? { damaged: faulty } : {};
}

function revisionOnDisk(storage: string): string | undefined {
  const reference = join(storage, "refs", "main");
  return existsSync(reference) ? readFileSync(reference, "utf8").trim() : undefined;
}

function firstFaultyFile(copy: Snapshot, checksums: Readonly<Record<string, string>> = {}): string | undefined {
  // This file says which others there must be.
  if (!existsSync(copy.absenceMark) && !copy.isIntact(MODULES_FILE, checksums[MODULES_FILE])) return MODULES_FILE;
  for (const file of [...modelFiles(copy.folder), ...presentOptionalFiles(copy.folder)]) {
    if (!copy.isIntact(file, checksums[file])) return file;
  }
  return undefined;
}
