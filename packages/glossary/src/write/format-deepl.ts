import { tidyTerm } from "../cell.js";
import { GlossaryError } from "../glossary-error.js";
import type { BilingualGlossary } from "../types.js";
import { bestEquivalent } from "./equivalents.js";

/** In bytes of UTF-8, from DeepL's API reference. It refuses the whole glossary if either is passed. */
const LIMITS = { term: 1024, glossary: 10 * 2 ** 20 };

/** DeepL's TSV: two columns with no header and no quoting, and each source once. */
export function formatDeepl({ glossary }: BilingualGlossary): string {
  const targets = new Map<string, string>();
  for (const entry of glossary) {
    const [source, target] = [entry.source, bestEquivalent(entry)?.target ?? ""].map(tidyTerm);
    if (source && target && !targets.has(source)) targets.set(source, target);
  }
  const long = [...targets].flat().find((term) => Buffer.byteLength(term) > LIMITS.term);
  if (long) {
    throw new GlossaryError(
      "UNFIT_FOR_FORMAT",
      `"${long.slice(0, 40)}…" is longer than the ${LIMITS.term} bytes that DeepL takes for a term. Leave it out, or choose another format.`,
    );
  }
  const tsv = [...targets].map(([source, target]) => `${source}\t${target}\n`).join("");
  if (Buffer.byteLength(tsv) <= LIMITS.glossary) return tsv;
  throw new GlossaryError(
    "UNFIT_FOR_FORMAT",
    `The glossary is larger than the ${LIMITS.glossary / 2 ** 20} MiB that DeepL takes. Keep fewer pairs, with a least score or only the accepted ones.`,
  );
}
