import { statSync } from "node:fs";
import Sqlite, { type Database } from "better-sqlite3";
import { checkModelPath, resolveModelPath, unwritable } from "./check-model-path.js";
import { commit, damaged, explained, withModel } from "./connect-model.js";
import { hasSoundSchema, readReview, upgrade } from "./formats.js";
import { writeGlossary } from "./glossary-table.js";
import { keepPairs, pairsBeside, readPairList, type StoredPair, writePair } from "./pair-list.js";
import { copyDamaged, keepModelPrivate, replaceModel } from "./replace-model.js";
import { writeReview } from "./review-tables.js";
import type { GlossaryRow, LanguagePair, ReviewRows } from "./rows.js";
import { pairName } from "./rows.js";
import { type Salvage, salvagePairs, salvageReview } from "./salvage.js";
import { describeCause, errorCode } from "./store-error.js";
import { listParts, partsChecksum, readValue, writeValue } from "./value-table.js";

export interface ModelContents {
  /** The contents replace this pair alone. Without it, they replace every pair. */
  pair?: LanguagePair;
  /** Plain data by name, under 4 GiB each. */
  parts: Record<string, unknown>;
  glossary: Iterable<GlossaryRow>;
}

/** What became of a damaged model that was saved over. */
export interface Recovery {
  /** One line for the user. */
  readonly message: string;
  readonly carriedOver: number;
  /** Whether those are known to be all of its decisions. */
  readonly isComplete: boolean;
  /** Where the damaged file is kept, unless its decisions passed every check. */
  readonly copy?: string;
}

/** The rows are the review at the path. The save keeps them, and also any that are made meanwhile. */
export interface ModelSave extends ReviewRows {
  /** Saves the model, whole or not at all: an earlier one survives a failure or a kill. */
  write(contents: ModelContents): Recovery | undefined;
}

/** What a path holds. A model is `damaged` if its decisions pass their checks and something else does not. */
interface Earlier extends Salvage {
  readonly state: "none" | "sound" | "damaged" | "salvaged";
}

/** Begins a save whose contents depend on the decisions that it keeps. It refuses what `checkModelPath` refuses. */
export function prepareSave(path: string): ModelSave {
  const inodeOf = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const seen = saving(path, inspect);
  const inode = inodeOf();
  const write = (contents: ModelContents): Recovery | undefined =>
    saving(path, (file) => {
      // A rewrite leaves the decisions where they are. A replacement copies them, and must not miss a new one.
      const earlier = seen.state === "sound" && inode === inodeOf() ? seen : inspect(file);
      keepModelPrivate(file);
      return earlier.state === "sound" ? rewrite(file, contents) : replace(path, file, contents, earlier);
    });
  return { decisions: seen.decisions, records: seen.records, write };
}

/** `prepareSave` and `write` in one step. */
export function writeModel(path: string, contents: ModelContents): Recovery | undefined {
  return prepareSave(path).write(contents);
}

/**
 * Takes a language pair out of a model, and keeps its decisions. The only pair of a model stays. `rowsOf` gives the
 * glossary's rows from the parts of the pair that is then the latest.
 */
export function deletePair(
  path: string,
  pair: LanguagePair,
  rowsOf: (part: <T>(name: string) => T) => Iterable<GlossaryRow>,
): void {
  saving(path, (file) => {
    if (inspect(file).state !== "sound") throw damaged(path, "it fails its checks");
    withModel(file, (db) =>
      commit(db, () => {
        // Or else pieces of its texts would stay in the pages that it shared.
        db.pragma("secure_delete = ON");
        const all = readPairList(db) ?? [];
        const kept = pairsBeside(all, pair);
        if (kept.length === 0 || kept.length === all.length) return;
        const part = <T>(name: string): T => {
          const found = readValue(db, kept[kept.length - 1].prefix + name);
          if (found) return found.value as T;
          throw damaged(path, `part "${name}" fails its checksum`);
        };
        db.exec("DELETE FROM glossary; DELETE FROM seal");
        keepPairs(db, kept);
        seal(db, rowsOf(part));
      }),
    );
  });
}

function saving<T>(path: string, work: (file: string) => T): T {
  checkModelPath(path);
  try {
    return work(resolveModelPath(path));
  } catch (error) {
    const fromStorage = error instanceof Sqlite.SqliteError || (error instanceof Error && "syscall" in error);
    throw fromStorage ? unwritable(path, describeCause(error), error) : error;
  }
}

function inspect(file: string): Earlier {
  if (!statSync(file, { throwIfNoEntry: false })?.size)
    return { state: "none", decisions: [], records: [], isComplete: true };
  const check = (db: Database): Earlier => {
    const rows = readReview(db);
    const isSound = hasSoundSchema(db) && db.pragma("integrity_check", { simple: true }) === "ok" && hasSoundLists(db);
    return { state: isSound ? "sound" : "damaged", ...rows, isComplete: true };
  };
  try {
    // The write lock also finds a header whose damage makes the file read-only.
    return explained(file, () => withModel(file, (db) => db.transaction(check).immediate(db)));
  } catch (error) {
    if (errorCode(error) !== "model-damaged") throw error;
    return { state: "salvaged", ...salvageReview(file) };
  }
}

/** A save seals the list of parts anew, which must not hide that another pair has lost one. */
function hasSoundLists(db: Database): boolean {
  const sealed = db.prepare("SELECT parts_checksum FROM seal").pluck().get();
  return sealed === partsChecksum(listParts(db)) && readPairList(db) !== undefined;
}

function fill(db: Database, { pair, parts, glossary }: ModelContents, others: readonly StoredPair[]): void {
  writePair(db, others, pair, parts);
  seal(db, glossary);
}

function seal(db: Database, glossary: Iterable<GlossaryRow>): void {
  db.prepare("INSERT INTO seal VALUES (?, ?)").run(partsChecksum(listParts(db)), writeGlossary(db, glossary));
}

/** In place, under SQLite's lock, so that a decision that is made meanwhile is not lost. */
function rewrite(file: string, contents: ModelContents): undefined {
  withModel(file, (db) =>
    commit(db, () => {
      upgrade(db);
      db.exec("DELETE FROM glossary; DELETE FROM seal");
      fill(db, contents, pairsBeside(readPairList(db) ?? [], contents.pair));
    }),
  );
}

function replace(path: string, file: string, contents: ModelContents, earlier: Earlier): Recovery | undefined {
  const { state, decisions, records, isComplete } = earlier;
  const copy = state === "salvaged" ? copyDamaged(file) : undefined;
  let pairs: ReturnType<typeof salvagePairs> = { whole: [], lost: [] };
  replaceModel(file, (db) => {
    writeReview(db, earlier);
    if (state !== "none") pairs = salvagePairs(file, contents.pair, (name, value) => writeValue(db, name, value));
    fill(db, contents, pairs.whole);
  });
  if (state === "none") return undefined;
  const carriedOver = decisions.length;
  const message = [
    `${path}: the earlier model was damaged.`,
    `${carriedOver} ${carriedOver === 1 ? "decision was" : "decisions were"} carried over,`,
    ...(records.length > 0 ? [`with ${records.length} records of the termbase and its history,`] : []),
    isComplete ? "and none was lost." : "and any others could not be read: restore a backup, or review those again.",
    ...(pairs.lost?.map((pair) => `Align ${pairName(pair)} again.`) ?? ["Align any other language pair again."]),
    ...(copy ? [`The damaged file is kept as ${copy}`] : []),
  ].join(" ");
  return { message, carriedOver, isComplete, copy };
}
