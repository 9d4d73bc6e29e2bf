// Hugging Face's own tools read the same variables. Its client has the first of these too, but is slow to import.
import { homedir } from "node:os";
import { join } from "node:path";

function home(): string {
  return process.env.HF_HOME ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "huggingface");
}

/** Where a model of the hub is kept. */
export function storageOf(name: string): string {
  const cache = process.env.HF_HUB_CACHE ?? process.env.HUGGINGFACE_HUB_CACHE ?? join(home(), "hub");
  return join(cache, `models--${name.replace("/", "--")}`);
}

/** Our part of the cache for what libraries make from models. */
export function assetsFolder(): string {
  return join(process.env.HF_ASSETS_CACHE ?? join(home(), "assets"), "phrasalign");
}
