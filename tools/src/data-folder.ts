import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./root.js";

const FOLDER = resolve(ROOT, process.env.PHRASALIGN_DATA ?? "../shared/data");

export const NO_DATA = `${FOLDER}: no such folder. Set PHRASALIGN_DATA to the public data that datasets/README.md describes.`;

export const hasData = (): boolean => existsSync(FOLDER);

/** A path in the public data that `datasets/manifest.json` describes. Without the data, the tool ends here. */
export function dataPath(...parts: string[]): string {
  if (hasData()) return join(FOLDER, ...parts);
  console.error(NO_DATA);
  process.exit(2);
}
