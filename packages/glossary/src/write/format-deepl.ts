import { tidyTerm } from "../cell.js";
import type { BilingualGlossary } from "../types.js";
import { bestEquivalent } from "./equivalents.js";

/** DeepL's TSV: two columns with no header and no quoting, and each source once. */
export function formatDeepl({ glossary }: BilingualGlossary): string {
  const targets = new Map<string, string>();
  for (const entry of glossary) {
    const [source, target] = [entry.source, bestEquivalent(entry)?.target ?? ""].map(tidyTerm);
    if (source && target && !targets.has(source)) targets.set(source, target);
  }
  return [...targets].map(([source, target]) => `${source}\t${target}\n`).join("");
}
