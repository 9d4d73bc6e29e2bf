import { join, resolve } from "node:path";
import { ROOT } from "../root.js";

/** A path in the training text that `writeManuals` makes. */
export const manualsPath = (...parts: string[]): string =>
  join(resolve(ROOT, process.env.PHRASALIGN_MANUALS ?? ".manuals"), ...parts);
