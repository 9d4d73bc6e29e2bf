import {
  accessSync,
  type BigIntStats,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { GlossaryError } from "../glossary-error.js";

export type Destination =
  /** A regular file, present or not, at the end of any links. */
  | { kind: "file"; path: string }
  /** A device, a pipe or an inherited descriptor, which a rename would replace and not reach. */
  | { kind: "device"; path: string }
  /** This process's own output, which may be a socket that cannot be opened by name. */
  | { kind: "stream"; stream: NodeJS.WriteStream };

/** Where writing to `path` would go. Throws if that would fail, so callers can ask before long work. */
export function findDestination(path: string): Destination {
  try {
    const present = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (present?.isDirectory() || /[\\/]$/.test(path)) throw new Error("it names a folder");
    if (present && isOpenAs(1, present)) return { kind: "stream", stream: process.stdout };
    if (present && isOpenAs(2, present)) return { kind: "stream", stream: process.stderr };
    if (present) accessSync(path, constants.W_OK);
    if (present && (!present.isFile() || path.startsWith("/dev/fd/"))) return { kind: "device", path };
    const real = followLinks(path);
    accessSync(dirname(real), constants.W_OK);
    return { kind: "file", path: real };
  } catch (cause) {
    throw GlossaryError.fromSystem("FILE_UNWRITABLE", path, cause);
  }
}

/** A file's id on Windows has 64 bits, of which a number would round the last away. */
function isOpenAs(descriptor: number, file: BigIntStats): boolean {
  const open = fstatSync(descriptor, { bigint: true });
  return open.ino !== 0n && open.ino === file.ino && open.dev === file.dev;
}

/** Unlike `realpath`, also follows a link to a file that is still to be made. */
function followLinks(path: string): string {
  const folder = realpathSync(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}
