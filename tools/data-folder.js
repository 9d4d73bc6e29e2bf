import { join, resolve } from "node:path";

const FOLDER = resolve(process.env.PHRASALIGN_DATA ?? join(import.meta.dirname, "../../shared/data"));

/** A path in the public data that `datasets/manifest.json` describes. */
export function dataPath(...parts) {
  return join(FOLDER, ...parts);
}
