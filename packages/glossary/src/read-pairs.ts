import { parseDelimitedPairs } from "./parse-delimited-pairs.js";
import { isJsonLines, parseJsonLines } from "./parse-json-lines.js";
import { readText } from "./read-text.js";
import type { Dictionary, Languages, Pair } from "./types.js";

/**
 * Reads a dictionary, a gold list or a ranking, in file order and with its repeats. An empty file has no pairs.
 * `languages` picks the columns of a table that is headed by language; without it the left one is the source.
 */
export async function readPairs(path: string, languages: Languages = {}): Promise<Pair[]> {
  return (await readDictionary(path, languages)).pairs;
}

/** As `readPairs`, and also tells which languages the file gives for the two sides. */
export async function readDictionary(path: string, languages: Languages = {}): Promise<Dictionary> {
  const text = await readText(path);
  if (!isJsonLines(text)) return parseDelimitedPairs(text, path, languages);
  const entries = parseJsonLines(text, path);
  const pairs = entries.flatMap(({ source, targets }) => targets.map((target) => ({ source, target })));
  return { pairs, languages: {} };
}
