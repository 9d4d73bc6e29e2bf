import { createWriteStream, statSync } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { rowOf } from "@phrasalign/numeric";
import { DistributionalError } from "../errors.js";
import type { WordVectors } from "../look-up.js";

export type VectorFormat = "text" | "binary";

/** Nine digits bring any 32-bit float back exactly. */
const DIGITS = 9;

/**
 * Writes word2vec's format: by default binary for `.bin` and `.bin.gz`, else text; gzipped for `.gz`. Spaces, tabs and
 * line breaks in a word become `_`, since other readers split there. Subwords are not written.
 * A file is replaced whole or not at all. Throws `unwritable-file`.
 */
export async function writeVectors(
  path: string,
  vectors: WordVectors,
  format: VectorFormat = /\.bin(\.gz)?$/i.test(path) ? "binary" : "text",
): Promise<void> {
  const zip = /\.gz$/i.test(path) ? [createGzip()] : [];
  const write = (file: string): Promise<void> =>
    pipeline([Readable.from(encodeRows(vectors, format)), ...zip, createWriteStream(file)]);
  try {
    // A rename would replace a device or a pipe, and not reach it.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return await write(path);
    const { default: writeFileAtomic } = await import("write-file-atomic");
    await writeFileAtomic(path, "", { tmpfileCreated: write });
  } catch (cause) {
    const message = `${path}: cannot be written (${(cause as Error).message}). Check that its folder exists and has room.`;
    throw new DistributionalError("unwritable-file", message, { cause });
  }
}

function* encodeRows({ words, vectors }: WordVectors, format: VectorFormat): Generator<Buffer> {
  yield Buffer.from(`${words.length} ${vectors.columns}\n`);
  for (const [id, word] of words.entries()) {
    const row = rowOf(vectors, id);
    const numbers =
      format === "binary"
        ? Buffer.from(row.buffer, row.byteOffset, row.byteLength)
        : Buffer.from(Array.from(row, (value) => value.toPrecision(DIGITS)).join(" "));
    yield Buffer.concat([Buffer.from(`${word.replace(/[ \t\r\n]/g, "_") || "_"} `), numbers, Buffer.from("\n")]);
  }
}
