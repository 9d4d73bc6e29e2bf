import type { BilingualGlossary } from "../types.js";
import { findDestination } from "./destination.js";
import { type FormatName, formatFile, formatGlossary, formatOfPath } from "./formats.js";
import { writeWhole } from "./write-whole.js";

/** Saves a glossary whole or not at all, in the format of the path's extension unless one is given. */
export async function writeGlossary(
  path: string,
  glossary: BilingualGlossary,
  format: FormatName = formatOfPath(path),
): Promise<void> {
  const formatted = findDestination(path).kind === "file" ? formatFile : formatGlossary;
  await writeWhole(path, await formatted(glossary, format));
}
