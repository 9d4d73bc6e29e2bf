import { openCache } from "@phrasalign/store";

/** Erases from a cache what the runs with this `cacheOwner` added, which includes their documents' text. */
export function forgetCached(folder: string, owner: string): void {
  const cache = openCache(folder);
  try {
    cache.forget(owner);
  } finally {
    cache.close();
  }
}
