import { closeSync, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { errorCode } from "./store-error.js";

/** "PHAL" in ASCII. */
export const APPLICATION_ID = 0x5048414c;

/** Offsets in the header of a SQLite file. */
const USER_VERSION_AT = 60;
const APPLICATION_ID_AT = 68;

/** Another process holds the lock for as long as it takes to save a model. */
export const LOCK_WAIT_MS = 120_000;

type Marks = [applicationId: unknown, version: number];

function askSqlite(path: string): Marks {
  const db = new Sqlite(resolve(path), { readonly: true, fileMustExist: true, timeout: LOCK_WAIT_MS });
  try {
    // In this mode SQLite makes no files beside a foreign database that has a write-ahead log.
    db.pragma("locking_mode = EXCLUSIVE");
    return [db.pragma("application_id", { simple: true }), db.pragma("user_version", { simple: true }) as number];
  } finally {
    db.close();
  }
}

function readHeader(path: string): Marks {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return [header.readUInt32BE(APPLICATION_ID_AT), header.readUInt32BE(USER_VERSION_AT)];
}

/**
 * The format version of a model, also a damaged one, or `undefined` for any other file. Only a file that SQLite cannot
 * read is opened without it, since closing a file drops every lock that the process's threads hold on it.
 */
export function readFormatVersion(path: string): number | undefined {
  let marks: Marks;
  try {
    marks = askSqlite(path);
  } catch (error) {
    if (errorCode(error).startsWith("SQLITE_BUSY")) throw error;
    marks = readHeader(path);
  }
  return marks[0] === APPLICATION_ID ? marks[1] : undefined;
}
