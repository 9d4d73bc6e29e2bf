import { createHash, randomUUID } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { assetsFolder } from "./cache-folders.js";
import { EncoderError } from "./encoder-error.js";

/** Files that are made from a model once, and kept. */
export interface Derivation {
  readonly kind: string;
  /** All that they depend on, as JSON. */
  readonly inputs: unknown;
  /** The folder of the code that makes them. A change there makes them anew. */
  readonly code: string;
  write(folder: string): void;
}

const DRAFT = "draft-";
/** Writing takes seconds, so a draft of this age was left by a process that died. */
const ABANDONED_MS = 3_600_000;

/**
 * Calls `read` on the folder of the files, which are written first if they are absent or `read` fails on them. They
 * appear whole or not at all, so any number of threads and processes may do this at once. Where the cache cannot be
 * written to, they go to the user's own folder among the temporary files.
 */
export function useDerived<Value>(derivation: Derivation, read: (folder: string) => Value): Value {
  const name = nameOf(derivation);
  let refusal: unknown;
  for (const findRoot of [assetsFolder, privateFolder]) {
    try {
      const folder = resolve(findRoot(), name);
      if (existsSync(folder)) {
        try {
          return read(folder);
        } catch (error) {
          if (error instanceof EncoderError) throw error;
          rmSync(folder, { recursive: true, force: true });
        }
      }
      writeWhole(derivation, folder);
      return read(folder);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
      refusal ??= error;
    }
  }
  const fault = `${assetsFolder()}: the model's ${derivation.kind} cannot be kept (${(refusal as NodeJS.ErrnoException).code})`;
  const remedy = "Set HF_ASSETS_CACHE to a folder with room that you may write to.";
  throw new EncoderError("PRIOR_UNAVAILABLE", `${fault}. ${remedy}`, { cause: refusal });
}

function nameOf({ kind, inputs, code }: Derivation): string {
  const hash = createHash("sha256").update(JSON.stringify(inputs));
  for (const file of readdirSync(code).sort()) {
    if (!/\.(d|test)\.ts$/.test(file)) hash.update(readFileSync(join(code, file)));
  }
  return `${kind}-${hash.digest("hex").slice(0, 32)}`;
}

function privateFolder(): string {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `phrasalign-${user ?? "assets"}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Another user could have made it first, and filled it.
  if (user !== undefined && lstatSync(folder).uid !== user) {
    throw Object.assign(new Error(`${folder} belongs to another user`), { code: "EACCES", syscall: "lstat" });
  }
  return folder;
}

function writeWhole({ write }: Derivation, folder: string): void {
  const root = join(folder, "..");
  const draft = join(root, DRAFT + randomUUID());
  mkdirSync(draft, { recursive: true });
  try {
    removeAbandoned(root);
    write(draft);
    renameSync(draft, folder);
  } catch (error) {
    // Whoever finished first wrote the same.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function removeAbandoned(root: string): void {
  for (const name of readdirSync(root).filter((name) => name.startsWith(DRAFT))) {
    const changed = statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > ABANDONED_MS) rmSync(join(root, name), { recursive: true, force: true });
  }
}
