import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { MODULES_FILE } from "../model/model-folder.js";

/** The hub knows a small file by its id in Git, which is a SHA-1, and a large one by its SHA-256. */
export const CHECKSUM: RegExp = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const SHA256_DIGITS = 64;
/** Smaller reads are slow for gigabytes. */
const READ_BYTES = 1 << 22;

export function hasChecksum(path: string, checksum: string): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return false;
  const hash = checksum.length === SHA256_DIGITS ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  const buffer = Buffer.alloc(Math.min(READ_BYTES, size));
  const file = openSync(path, "r");
  try {
    for (let read = readSync(file, buffer); read > 0; read = readSync(file, buffer))
      hash.update(buffer.subarray(0, read));
  } finally {
    closeSync(file);
  }
  return hash.digest("hex") === checksum;
}

/** Changes with any write to the file: unlike the other times, `ctime` cannot be set back. */
function stampOf(path: string): string {
  const { size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
  return [size, mtimeNs, ctimeNs].join();
}

/** One revision of a model in `storage`, its folder in the cache that Hugging Face's own tools share. */
export class Snapshot {
  readonly folder: string;
  /** The empty file by which that cache records that a revision has no `modules.json`. */
  readonly absenceMark: string;

  constructor(
    readonly storage: string,
    readonly revision: string,
  ) {
    this.folder = join(storage, "snapshots", revision);
    this.absenceMark = join(storage, ".no_exist", revision, MODULES_FILE);
  }

  has(file: string): boolean {
    return existsSync(join(this.folder, file));
  }

  /**
   * Whether a file is there, and has its checksum: the one given, the one it arrived with, or the name of the blob that
   * Hugging Face's tools link it to. A file with none of them passes. One that passed is hashed again only if it changes.
   */
  isIntact(file: string, expected?: string): boolean {
    if (!this.has(file)) return false;
    const path = join(this.folder, file);
    const record = this.recordOf(file);
    const [recorded, stamp] = existsSync(record) ? readFileSync(record, "utf8").split(" ") : [];
    const checksum = [expected, recorded, basename(realpathSync(path))].find((name) => CHECKSUM.test(name ?? ""));
    if (checksum === undefined || (checksum === recorded && stamp === stampOf(path))) return true;
    if (!hasChecksum(path, checksum)) return false;
    this.markIntact(file, checksum);
    return true;
  }

  markIntact(file: string, checksum: string): void {
    try {
      mkdirSync(dirname(this.recordOf(file)), { recursive: true });
      writeFileSync(this.recordOf(file), `${checksum} ${stampOf(join(this.folder, file))}`);
    } catch {
      // A read-only cache still serves. Its files are hashed on each run.
    }
  }

  private recordOf(file: string): string {
    return join(this.storage, ".phrasalign", this.revision, `${file}.checked`);
  }
}
