import { GlossaryError } from "../glossary-error.js";
import type { Languages, Pair } from "../types.js";
import { readPairs } from "./read-pairs.js";
import { readTerms } from "./read-terms.js";

/** An empty dictionary or gold list is a failed export, not a wish to go without. */
export async function readSomePairs(path: string, languages: Languages): Promise<Pair[]> {
  const pairs = await readPairs(path, languages);
  if (pairs.length > 0) return pairs;
  throw new GlossaryError("EMPTY_INPUT", `${path}: no pairs found. Put a term and its translation on each line.`);
}

export async function readSomeTerms(path: string, language?: string): Promise<string[]> {
  const terms = await readTerms(path, language);
  if (terms.length > 0) return terms;
  throw new GlossaryError("EMPTY_INPUT", `${path}: no terms found. Put one term on each line.`);
}
