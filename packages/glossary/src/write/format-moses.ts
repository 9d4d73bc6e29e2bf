import { tidyCell } from "../cell.js";
import type { BilingualGlossary } from "../types.js";
import { equivalentPairs } from "./equivalents.js";

/** As the Moses tokenizer escapes them, so that phrases match its output. */
const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "|": "&#124;",
  "<": "&lt;",
  ">": "&gt;",
  "'": "&apos;",
  '"': "&quot;",
  "[": "&#91;",
  "]": "&#93;",
};

/** A decoder takes the logarithm of a score. */
const LEAST_SCORE = 1e-6;

/** A phrase table with one feature, the score, in the order of `LC_ALL=C sort`. */
export function formatMoses({ glossary }: BilingualGlossary): string {
  const lines = equivalentPairs(glossary).map(([{ source }, { target, score }]) =>
    Buffer.from(`${phraseOf(source)} ||| ${phraseOf(target)} ||| ${Math.max(score, LEAST_SCORE).toFixed(6)}\n`),
  );
  return Buffer.concat(lines.sort(Buffer.compare)).toString();
}

function phraseOf(term: string): string {
  return tidyCell(term).replace(/[&|<>'"[\]]/g, (character) => ESCAPES[character]);
}
