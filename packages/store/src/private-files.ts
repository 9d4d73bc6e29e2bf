import { chmodSync, statSync, writeFileSync } from "node:fs";
import { errorCode } from "./store-error.js";

const OWNER = 0o700;
const GROUP = 0o070;
const OTHERS = 0o007;
/** The write permission of all three. */
const WRITE = 0o222;

function withdraw(path: string, permissions: (mode: number) => number): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.uid !== process.getuid?.()) return;
  const withdrawn = stats.mode & permissions(stats.mode);
  try {
    if (withdrawn) chmodSync(path, stats.mode & ~withdrawn);
  } catch (error) {
    // A read-only disk, or one without permissions, such as a FAT stick.
    if (!["EROFS", "EPERM", "ENOTSUP", "ENOSYS", "ENOENT"].includes(errorCode(error))) throw error;
  }
}

/** Makes a file or folder its owner's alone, if it exists and this user owns it. */
export function keepPrivate(path: string): void {
  withdraw(path, () => GROUP | OTHERS);
}

/** Closes a folder to the group, and to others, unless they can write to it. */
export function keepToWriters(path: string): void {
  withdraw(path, (mode) => (mode & GROUP & WRITE ? 0 : GROUP) | (mode & OTHERS & WRITE ? 0 : OTHERS));
}

/** Makes a database and its journal private. SQLite gives later journals the database's permissions. */
export function keepDatabasePrivate(path: string): void {
  keepPrivate(path);
  keepPrivate(`${path}-journal`);
}

/** Call it before SQLite opens a database, which it would create readable by all. An existing one is made private. */
export function createPrivateDatabase(path: string): void {
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o666 & OWNER });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
    keepDatabasePrivate(path);
  }
}
