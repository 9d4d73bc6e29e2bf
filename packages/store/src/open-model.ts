import { statSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { decodeCbor } from "./cbor.js";
import { damaged, explained, withModel } from "./connect-model.js";
import { readDecisions } from "./formats.js";
import { glossaryChecksum, readGlossary } from "./glossary-table.js";
import { listParts, partsChecksum } from "./model-format.js";
import type { DecisionRow, GlossaryRow } from "./rows.js";
import { StoreError } from "./store-error.js";
import { readBytes } from "./value-table.js";

export interface ModelFile {
  /** Decodes a part afresh on each call. The type is the caller's promise. Throws `part-missing` for an unknown name. */
  part<T>(name: string): T;
  has(name: string): boolean;
  /** The rows, in the order in which they were saved. */
  readonly glossary: GlossaryRow[];
  /** Oldest first. */
  readonly decisions: DecisionRow[];
  /** A number that changes with the parts, and not with the decisions. */
  readonly edition: number;
}

/**
 * Reads a model as it is now, and verifies every checksum. The file is closed on return, and may be read-only.
 * Parts that are not `wanted` are neither read nor verified, and count as missing.
 * Throws `model-missing`, `model-unreadable`, `model-foreign`, `model-too-new` or `model-damaged`.
 */
export function openModel(path: string, wanted = (_part: string): boolean => true): ModelFile {
  return explained(path, () => withModel(path, (db) => db.transaction(readModel)(path, db, wanted)));
}

/** Call it inside a transaction. */
function readModel(path: string, db: Database, wanted: (part: string) => boolean): ModelFile {
  const size = db.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").pluck().get();
  if (statSync(path).size < Number(size)) throw damaged(path, "it is cut short");
  const seal = db.prepare<[], number[]>("SELECT parts_checksum, glossary_checksum FROM seal").raw().get();
  const [listed, glossary] = [listParts(db), readGlossary(db)];
  if (seal?.[0] !== partsChecksum(listed)) throw damaged(path, "the list of parts fails its checksum");
  if (seal[1] !== glossaryChecksum(glossary)) throw damaged(path, "the glossary fails its checksum");
  const parts = new Map<string, Uint8Array>();
  for (const row of listed.filter(({ name }) => wanted(name))) {
    const bytes = readBytes(db, row);
    if (!bytes) throw damaged(path, `part "${row.name}" fails its checksum`);
    parts.set(row.name, bytes);
  }
  function part<T>(name: string): T {
    const bytes = parts.get(name);
    if (bytes) return decodeCbor(bytes) as T;
    throw new StoreError("part-missing", `${path}: the model has no part "${name}". Align again to save it anew.`);
  }
  return { part, has: (name) => parts.has(name), glossary, decisions: readDecisions(db), edition: seal[0] };
}
