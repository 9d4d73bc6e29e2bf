import { findDestination } from "./destination.js";
import { FORMATS, type FormatName, formatGlossary, formatOfPath } from "./formats.js";
import type { Entry } from "./types.js";
import { writeWhole } from "./write-whole.js";

/** Saves a glossary whole or not at all, in the format of the path's extension unless one is given. */
export async function writeGlossary(
  path: string,
  glossary: readonly Entry[],
  format: FormatName = formatOfPath(path),
): Promise<void> {
  const marked = FORMATS[format].byteOrderMark && findDestination(path).kind === "file";
  await writeWhole(path, (marked ? "\ufeff" : "") + formatGlossary(glossary, format));
}
