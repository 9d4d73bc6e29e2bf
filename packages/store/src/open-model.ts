import { statSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { type GlossaryRow, glossaryChecksum, readGlossary } from "./glossary-table.js";
import { FORMAT_VERSION, listParts, partsChecksum, readFormatVersion } from "./model-format.js";
import { describeCause, errorCode, StoreError } from "./store-error.js";
import { readValue, verifyValue } from "./value-table.js";

export interface ModelFile {
  /** Decodes a part afresh on each call. The type is the caller's promise. Throws `part-missing` for an unknown name. */
  part<T>(name: string): T;
  /** The rows, in the order in which they were saved. */
  glossary(): GlossaryRow[];
  close(): void;
}

/**
 * Opens a model for reading, and verifies every checksum first. It writes nothing, so a read-only file or folder will
 * do. Throws `model-missing`, `model-unreadable`, `model-foreign`, `model-too-new` or `model-damaged`.
 */
export function openModel(path: string): ModelFile {
  const db = explained(path, () => connect(path));
  let names: Set<string>;
  try {
    names = explained(path, () => verify(path, db));
  } catch (error) {
    db.close();
    throw error;
  }
  return {
    part<T>(name: string): T {
      if (!names.has(name)) {
        throw new StoreError("part-missing", `${path}: the model has no part "${name}". Align again to save it anew.`);
      }
      const found = explained(path, () => readValue(db, name));
      if (!found) throw damaged(path, `part "${name}" fails its checksum`);
      return found.value as T;
    },
    glossary: (): GlossaryRow[] => explained(path, () => readGlossary(db)),
    close(): void {
      db.close();
    },
  };
}

function connect(path: string): Database {
  const version = statSync(path).isFile() ? readFormatVersion(path) : undefined;
  if (version === undefined) {
    throw new StoreError("model-foreign", `${path}: not a phrasalign model. Name a file saved by "align --model".`);
  }
  if (version > FORMAT_VERSION) {
    throw new StoreError(
      "model-too-new",
      `${path}: the model has the newer format ${version}, and this release reads ${FORMAT_VERSION}. Upgrade phrasalign.`,
    );
  }
  if (version < 1) throw damaged(path, "it has no format version");
  return new Sqlite(resolve(path), { readonly: true, fileMustExist: true });
}

/** Gives the names of the parts. */
function verify(path: string, db: Database): Set<string> {
  const size = db.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").pluck().get();
  if (statSync(path).size < Number(size)) throw damaged(path, "it is cut short");
  const seal = db.prepare<[], number[]>("SELECT parts_checksum, glossary_checksum FROM seal").raw().get();
  const parts = listParts(db);
  if (seal?.[0] !== partsChecksum(parts)) throw damaged(path, "the list of parts fails its checksum");
  if (seal[1] !== glossaryChecksum(db)) throw damaged(path, "the glossary fails its checksum");
  for (const part of parts) {
    if (!verifyValue(db, part)) throw damaged(path, `part "${part.name}" fails its checksum`);
  }
  return new Set(parts.map((part) => part.name));
}

function damaged(path: string, reason: string, cause?: unknown): StoreError {
  const message = `${path}: the model is damaged (${reason}). Restore a copy, or align again to replace it.`;
  return new StoreError("model-damaged", message, { cause });
}

/** Turns the errors of the file system and of SQLite into ones that name the model. */
function explained<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const code = errorCode(cause);
    if (code === "ENOENT" || code === "ENOTDIR") {
      const message = `${path}: no such file. Check the path, or save a model with "align --model".`;
      throw new StoreError("model-missing", message, { cause });
    }
    if (/^(E[A-Z]+$|SQLITE_(BUSY|CANTOPEN|PERM))/.test(code)) {
      const message = `${path}: cannot read the model (${describeCause(cause)}). Check its permissions, and that no program locks it.`;
      throw new StoreError("model-unreadable", message, { cause });
    }
    throw cause instanceof Sqlite.SqliteError ? damaged(path, cause.message, cause) : cause;
  }
}
