import { openCache } from "@phrasalign/store";
import type { RunOptions } from "./options.js";

/** Erases what the runs of this `owner` added to the cache, which includes their documents' text. */
export function eraseCached(owner: string, { cache: folder }: Pick<RunOptions, "cache">): void {
  if (folder === undefined) return;
  const cache = openCache(folder);
  try {
    cache.forget(owner);
  } finally {
    cache.close();
  }
}
