import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { GlossaryError } from "../glossary-error.js";
import { LIMITS } from "./limits.js";

/** Reads a file or a pipe, and no further than the limit. */
export async function readBytes(path: string): Promise<Buffer> {
  const unreadable = (cause: unknown): never => {
    throw GlossaryError.fromSystem("FILE_UNREADABLE", path, cause);
  };
  const file = await stat(path).catch(unreadable);
  if (file.isDirectory()) throw new GlossaryError("FILE_UNREADABLE", `${path}: is a folder. Name a file.`);
  checkSize(file.size, path);
  // A pipe has no size until it is read.
  const stream = createReadStream(path, { end: LIMITS.fileBytes, highWaterMark: 1 << 20 });
  const bytes = Buffer.concat(await stream.toArray().catch(unreadable));
  checkSize(bytes.length, path);
  return bytes;
}

function checkSize(bytes: number, path: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new GlossaryError(
    "FILE_TOO_LARGE",
    `${path}: larger than ${LIMITS.fileBytes / 2 ** 20} MiB. Keep only the rows you need.`,
  );
}
