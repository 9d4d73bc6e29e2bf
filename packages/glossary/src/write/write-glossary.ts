import type { BilingualGlossary } from "../types.js";
import { findDestination } from "./destination.js";
import { FORMATS, type FormatName, formatGlossary, formatOfPath } from "./formats.js";
import { writeWhole } from "./write-whole.js";

/** Saves a glossary whole or not at all, in the format of the path's extension unless one is given. */
export async function writeGlossary(
  path: string,
  glossary: BilingualGlossary,
  format: FormatName = formatOfPath(path),
): Promise<void> {
  const marked = FORMATS[format].byteOrderMark && findDestination(path).kind === "file";
  const content = await formatGlossary(glossary, format);
  await writeWhole(path, marked ? `\ufeff${content}` : content);
}
