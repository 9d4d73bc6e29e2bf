import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { GlossaryError } from "../glossary-error.js";
import { LIMITS } from "./limits.js";

/** Reads a file or a pipe, and no further than the limit. */
export async function readBytes(path: string, limit: number = LIMITS.fileBytes): Promise<Buffer> {
  const unreadable = (cause: unknown): never => {
    throw GlossaryError.fromSystem("FILE_UNREADABLE", path, cause);
  };
  const file = await stat(path).catch(unreadable);
  if (file.isDirectory()) throw new GlossaryError("FILE_UNREADABLE", `${path}: is a folder. Name a file.`);
  checkSize(file.size, path, limit);
  // A pipe has no size until it is read.
  const stream = createReadStream(path, { end: limit, highWaterMark: 1 << 20 });
  const bytes = Buffer.concat(await stream.toArray().catch(unreadable));
  checkSize(bytes.length, path, limit);
  return bytes;
}

export function checkSize(bytes: number, path: string, limit: number): void {
  if (bytes <= limit) return;
  throw new GlossaryError(
    "FILE_TOO_LARGE",
    `${path}: larger than ${limit / 2 ** 20} MiB. Keep only the rows you need.`,
  );
}
