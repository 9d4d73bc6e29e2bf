import type { VectorFile } from "@phrasalign/distributional";
import { type Languages, type Pair, readPairs, readTerms } from "@phrasalign/glossary";
import { CliError } from "./cli-error.js";
import { printWarning } from "./messages.js";

/** An empty dictionary or gold list is a failed export, not a wish to go without. */
export async function readSomePairs(path: string, languages: Languages): Promise<Pair[]> {
  const pairs = await readPairs(path, languages);
  if (pairs.length > 0) return pairs;
  throw new CliError("EMPTY_INPUT", `${path}: no pairs found. Put a term and its translation on each line.`);
}

export async function readSomeTerms(path: string, language?: string): Promise<string[]> {
  const terms = await readTerms(path, language);
  if (terms.length > 0) return terms;
  throw new CliError("EMPTY_INPUT", `${path}: no terms found. Put one term on each line.`);
}

/** The first `limit` words of any tool's vector file. Rows that are passed over are named in a warning. */
export async function readSomeVectors(path: string, limit?: number): Promise<VectorFile> {
  const file = await (await import("@phrasalign/distributional")).readVectors(path, { limit });
  for (const warning of file.warnings) printWarning(warning);
  if (file.words.length > 0) return file;
  throw new CliError("EMPTY_INPUT", `${path}: no vectors found. Check the file.`);
}
