import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { PipelineError } from "./errors.js";
import { Result } from "./result.js";

/** A file's path, keyed by its content. Throws `FILE_UNREADABLE`. */
export async function keyedFile(path: string): Promise<Result<string>> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PipelineError("FILE_UNREADABLE", `${path}: cannot be read (${code}). Check the path.`);
  });
  return new Result(hash.digest("hex"), async () => path);
}
