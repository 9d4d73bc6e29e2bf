import { openCache } from "@phrasalign/store";
import type { AlignOptions } from "./options.js";

export { eraseShared } from "./queue/run-folder.js";

/** Erases what the runs of this `owner` added to the cache, which includes their documents' text. */
export function eraseCached(owner: string, { cache: folder }: Pick<AlignOptions, "cache">): void {
  if (folder === undefined) return;
  const cache = openCache(folder);
  try {
    cache.forget(owner);
  } finally {
    cache.close();
  }
}
