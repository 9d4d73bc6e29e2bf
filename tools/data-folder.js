import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const FOLDER = resolve(process.env.PHRASALIGN_DATA ?? join(import.meta.dirname, "../../shared/data"));

/** A path in the public data that `datasets/manifest.json` describes. Without the data, the tool ends here. */
export function dataPath(...parts) {
  if (existsSync(FOLDER)) return join(FOLDER, ...parts);
  console.error(`${FOLDER}: no such folder. Set PHRASALIGN_DATA to the public data that datasets/README.md describes.`);
  process.exit(2);
}
