import { statSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { decodeCbor } from "./cbor.js";
import { damaged, explained, withModel } from "./connect-model.js";
import { readReview } from "./formats.js";
import { glossaryChecksum, readGlossary } from "./glossary-table.js";
import { readPairList, type StoredPair } from "./pair-list.js";
import type { GlossaryRow, LanguagePair, ReviewRows } from "./rows.js";
import { pairName } from "./rows.js";
import { StoreError } from "./store-error.js";
import { listParts, partsChecksum, readBytes } from "./value-table.js";

/** One language pair of a model, with the review that all of them share. */
export interface ModelFile extends ReviewRows {
  readonly pair: LanguagePair;
  /** All that the file holds. The one that was saved last is at the end. */
  readonly pairs: LanguagePair[];
  /** Decodes a part afresh on each call. The type is the caller's promise. Throws `part-missing` for an unknown name. */
  part<T>(name: string): T;
  has(name: string): boolean;
  /** The rows of the pair that was saved last, in their order. */
  readonly glossary: GlossaryRow[];
  /** A number that changes with the parts, and not with the decisions. */
  readonly edition: number;
}

/**
 * Reads a model as it is now, and verifies every checksum. The file is closed on return, and may be read-only.
 * Parts that are not `wanted` are neither read nor verified, and count as missing.
 * `pair` is a name such as `en-fr`, or a target language; by default the pair that was saved last.
 * Throws `model-missing`, `model-unreadable`, `model-foreign`, `model-too-new`, `model-damaged` or `pair-missing`.
 */
export function openModel(path: string, wanted = (_part: string): boolean => true, pair?: string): ModelFile {
  return explained(path, () => withModel(path, (db) => db.transaction(readModel)(path, db, wanted, pair)));
}

function choosePair(path: string, pairs: readonly StoredPair[], wanted?: string): StoredPair {
  if (wanted === undefined) return pairs[pairs.length - 1];
  const name = wanted.toLowerCase();
  const named = pairs.filter((pair) => pairName(pair).toLowerCase() === name);
  const found = named.length > 0 ? named : pairs.filter(({ target }) => target.toLowerCase() === name);
  if (found.length === 1) return found[0];
  const message = `${path}: "${wanted}" names no single language pair of the model. Choose from ${pairs.map(pairName).join(", ")}.`;
  throw new StoreError("pair-missing", message);
}

/** Call it inside a transaction. */
function readModel(path: string, db: Database, wanted: (part: string) => boolean, name?: string): ModelFile {
  const size = db.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").pluck().get();
  if (statSync(path).size < Number(size)) throw damaged(path, "it is cut short");
  const seal = db.prepare<[], number[]>("SELECT parts_checksum, glossary_checksum FROM seal").raw().get();
  const [listed, glossary] = [listParts(db), readGlossary(db)];
  if (seal?.[0] !== partsChecksum(listed)) throw damaged(path, "the list of parts fails its checksum");
  if (seal[1] !== glossaryChecksum(glossary)) throw damaged(path, "the glossary fails its checksum");
  const stored = readPairList(db);
  if (!stored) throw damaged(path, "the list of language pairs fails its checksum");
  const chosen = choosePair(path, stored, name);
  const parts = new Map<string, Uint8Array>();
  for (const part of chosen.parts.filter((part) => wanted(part))) {
    const row = listed.find(({ name }) => name === chosen.prefix + part);
    const bytes = row && readBytes(db, row);
    if (!bytes) throw damaged(path, `part "${chosen.prefix}${part}" fails its checksum`);
    parts.set(part, bytes);
  }
  function part<T>(name: string): T {
    const bytes = parts.get(name);
    if (bytes) return decodeCbor(bytes) as T;
    throw new StoreError("part-missing", `${path}: the model has no part "${name}". Align again to save it anew.`);
  }
  const pairs = stored.map(({ source, target }) => ({ source, target }));
  const pair = pairs[stored.indexOf(chosen)];
  return { pair, pairs, part, has: (name) => parts.has(name), glossary, ...readReview(db), edition: seal[0] };
}
