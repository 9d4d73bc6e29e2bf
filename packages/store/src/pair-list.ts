// Which parts belong to which language pair. The list is a part itself, and so has a checksum.
import type { Database } from "better-sqlite3";
import { type LanguagePair, pairName } from "./rows.js";
import { deleteValue, listParts, readValue, writeValue } from "./value-table.js";

const LIST = "#pairs";

export interface StoredPair extends LanguagePair {
  /** What stands before the names of its parts. */
  readonly prefix: string;
  readonly parts: readonly string[];
}

/**
 * The pairs, the one that was saved last at the end; undefined if the list is damaged. A file without a list, as of
 * format 1, holds one pair, whose part `entries` names its languages.
 */
export function readPairList(db: Database): StoredPair[] | undefined {
  const parts = listParts(db).map(({ name }) => name);
  if (parts.includes(LIST)) return readValue(db, LIST)?.value as StoredPair[] | undefined;
  const { sourceLanguage: source = "", targetLanguage: target = "" } = Object(readValue(db, "entries")?.value);
  return [{ source, target, prefix: "", parts }];
}

/** The pairs that stay when `pair` is saved. Contents that name no pair take the whole file. */
export function pairsBeside(pairs: readonly StoredPair[], pair: LanguagePair | undefined): StoredPair[] {
  return pair ? pairs.filter((other) => other.source && pairName(other) !== pairName(pair)) : [];
}

/** Removes every part but those of these pairs, and lists them. Call it inside a transaction. */
export function keepPairs(db: Database, pairs: readonly StoredPair[]): void {
  const kept = new Set(pairs.flatMap((pair) => pair.parts.map((name) => pair.prefix + name)));
  for (const { name } of listParts(db)) if (!kept.has(name)) deleteValue(db, name);
  if (pairs.length > 0) writeValue(db, LIST, pairs);
}

/** Removes every part but those of `others`, and adds these. Call it inside a transaction. */
export function writePair(
  db: Database,
  others: readonly StoredPair[],
  pair: LanguagePair | undefined,
  parts: Record<string, unknown>,
): void {
  keepPairs(db, others);
  const prefix = pair ? `${pairName(pair)}/` : "";
  for (const [name, value] of Object.entries(parts)) writeValue(db, prefix + name, value);
  if (pair) writeValue(db, LIST, [...others, { ...pair, prefix, parts: Object.keys(parts) }]);
}
