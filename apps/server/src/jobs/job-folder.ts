import { createHash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import type { AddedFiles, JobFile } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { holdsOneFile, readSlot } from "../schemas/slots.js";
import { ServerError } from "../server-error.js";
import { UploadNames } from "./upload-names.js";

/** Files that have come whole, and lie in a folder of their own under their slots. */
export interface Arrival {
  readonly folder: string;
  readonly files: readonly JobFile[];
}

interface Held {
  readonly bytes: number;
  /** Tells a file from another that later has its name and size. */
  readonly modified: number;
}

export const uploadTooLarge = (): ServerError =>
  new ServerError(
    "REQUEST_TOO_LARGE",
    `The limit is ${LIMITS.uploadFiles} files and ${LIMITS.uploadBytes / 2 ** 20} MiB. Choose fewer, or smaller ones.`,
  );

async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** A job's files, in a folder for each slot. The disk is their only record, so a crash cannot make the two differ. */
export class JobFolder {
  private readonly slots = new Map<string, Map<string, Held>>();

  constructor(readonly path: string) {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    for (const slot of readdirSync(path)) if (readSlot(slot)) this.read(slot);
  }

  /** Without `slot`, all of them. */
  files(slot?: string): JobFile[] {
    if (slot === undefined) return [...this.slots.keys()].flatMap((one) => this.files(one));
    return this.sorted(slot).map(([path, { bytes }]) => ({ slot, path, bytes }));
  }

  has(slot: string): boolean {
    return Boolean(this.slots.get(slot)?.size);
  }

  /** Plain data that changes when the slot's files do. */
  sorted(slot: string): [string, Held][] {
    return [...(this.slots.get(slot) ?? [])].sort(([one], [other]) => (one < other ? -1 : 1));
  }

  /** For each file whose name is taken, the file here that has the same content. So an upload can be sent twice. */
  async findCopies({ folder, files }: Arrival): Promise<Map<JobFile, string>> {
    const copies = new Map<JobFile, string>();
    for (const file of files) {
      const held = this.slots.get(file.slot);
      if (!held?.has(file.path)) continue;
      const digest = await digestOf(join(folder, file.slot, file.path));
      const alike = [...held.keys()].filter((path) => held.get(path)?.bytes === file.bytes);
      for (const path of alike.sort((one, other) => +(other === file.path) - +(one === file.path))) {
        // It may be removed while it is read.
        if (digest !== (await digestOf(join(this.path, file.slot, path)).catch(() => undefined))) continue;
        copies.set(file, path);
        break;
      }
    }
    return copies;
  }

  /** Moves files in. In a slot for one file it replaces that, and elsewhere nothing. */
  add({ folder, files }: Arrival, copies: ReadonlyMap<JobFile, string> = new Map()): AddedFiles["files"] {
    const fresh = new Set(files.filter((file) => !this.slots.get(file.slot)?.has(copies.get(file) ?? "")));
    const replaced = new Set([...fresh].map(({ slot }) => slot).filter(holdsOneFile));
    const all = [...this.files().filter(({ slot }) => !replaced.has(slot)), ...fresh];
    const bytes = all.reduce((total, file) => total + file.bytes, 0);
    if (all.length > LIMITS.uploadFiles || bytes > LIMITS.uploadBytes) throw uploadTooLarge();
    for (const slot of replaced) this.remove(slot);
    const names = new Map<string, UploadNames>();
    return files.map((file) => {
      if (!fresh.has(file)) return { ...file, path: copies.get(file) as string };
      const { slot } = file;
      const known = names.get(slot) ?? new UploadNames(this.slots.get(slot)?.keys());
      names.set(slot, known);
      const isTaken = this.slots.get(slot)?.has(file.path);
      const path = known.place(file.path).join("/");
      mkdirSync(dirname(join(this.path, slot, path)), { recursive: true, mode: 0o700 });
      renameSync(join(folder, slot, file.path), join(this.path, slot, path));
      this.note(slot, path);
      return { ...file, path, ...(isTaken && { beside: file.path }) };
    });
  }

  /** Without `paths`, all of the slot. A name that is not held is passed over, so none can lead elsewhere. */
  remove(slot: string, paths?: readonly string[]): void {
    const held = this.slots.get(slot);
    if (!held) return;
    for (const path of paths ?? []) {
      if (!held.delete(path)) continue;
      rmSync(join(this.path, slot, path), { force: true });
      // An empty folder would be in the way of a file with its name.
      let folder = dirname(join(this.path, slot, path));
      for (; folder !== this.path && readdirSync(folder).length === 0; folder = dirname(folder)) {
        rmSync(folder, { recursive: true });
      }
    }
    if (paths) return;
    rmSync(join(this.path, slot), { recursive: true, force: true });
    this.slots.delete(slot);
  }

  swap(one: string, other: string): void {
    const aside = ".swapping";
    for (const [from, to] of [
      [one, aside],
      [other, one],
      [aside, other],
    ]) {
      if (existsSync(join(this.path, from))) renameSync(join(this.path, from), join(this.path, to));
    }
    for (const slot of [one, other]) this.read(slot);
  }

  private read(slot: string): void {
    this.slots.delete(slot);
    if (!existsSync(join(this.path, slot))) return;
    for (const path of readdirSync(join(this.path, slot), { recursive: true, encoding: "utf8" })) {
      this.note(slot, path.replaceAll(sep, "/"));
    }
  }

  private note(slot: string, path: string): void {
    const entry = statSync(join(this.path, slot, path));
    if (!entry.isFile()) return;
    const held = { bytes: entry.size, modified: Math.floor(entry.mtimeMs) };
    this.slots.set(slot, (this.slots.get(slot) ?? new Map()).set(path, held));
  }
}
