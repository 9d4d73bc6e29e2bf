import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { FORMAT_VERSION } from "./formats.js";
import { readFormatVersion } from "./model-format.js";
import { describeCause, StoreError } from "./store-error.js";

/**
 * Throws unless `writeModel` may write to `path`; call it before long work. The path may be free, an empty file, or a
 * model of this format or an older one, also a damaged one. Any other file is `model-foreign`, a newer model is
 * `model-too-new`, and a folder, a read-only model, or a path in a missing or read-only folder, is `model-unwritable`.
 */
export function checkModelPath(path: string): void {
  try {
    check(path);
  } catch (error) {
    throw error instanceof StoreError ? error : unwritable(path, describeCause(error), error);
  }
}

/** The file that a path stands for, so that saving through a symbolic link keeps the link. */
export function resolveModelPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

export function unwritable(path: string, reason: string, cause?: unknown): StoreError {
  const remedy = "Name a file in an existing folder that you can write to, with free space.";
  return new StoreError("model-unwritable", `${path}: cannot save the model here (${reason}). ${remedy}`, { cause });
}

function check(path: string): void {
  const file = resolveModelPath(path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith(sep) || path.endsWith("/")) throw unwritable(path, "it names a folder");
  if (stats && !stats.isFile()) throw unwritable(path, "it is not a regular file");
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw unwritable(path, `there is no folder ${dirname(path)}`);
  }
  accessSync(dirname(file), constants.W_OK | constants.X_OK);
  if (!stats?.size) return;

  const version = readFormatVersion(file);
  if (version === undefined) {
    throw new StoreError(
      "model-foreign",
      `${path}: this file is not a phrasalign model, so it is not replaced. Choose another name, or remove the file.`,
    );
  }
  accessSync(file, constants.W_OK);
  if (version > FORMAT_VERSION) {
    throw new StoreError(
      "model-too-new",
      `${path}: this model has the newer format ${version}, so it is not replaced. Choose another name, or upgrade phrasalign.`,
    );
  }
}
