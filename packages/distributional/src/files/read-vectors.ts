import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DistributionalError } from "../errors.js";
import { ByteReader } from "./byte-reader.js";
import { readBinaryVectors } from "./read-binary-vectors.js";
import { FASTTEXT_MAGIC, readFastText } from "./read-fasttext.js";
import { type Header, readTextVectors, sampleDimensions } from "./read-text-vectors.js";
import type { ReadOptions, VectorFile } from "./row-collector.js";

const CHUNK_BYTES = 2 ** 20;
const GZIP_MAGIC = 0x1f8b;

/**
 * Streams word2vec text or binary, GloVe text or a fastText `.bin`, gzipped or not. The content tells which.
 * Throws `unreadable-file`, `not-vectors`, `truncated-file` or `unsupported-model`; lesser faults come as `warnings`.
 */
export async function readVectors(path: string, options: ReadOptions = {}): Promise<VectorFile> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  try {
    const reader = await unzip(path, file);
    await reader.fill(CHUNK_BYTES);
    if (reader.available >= 4 && reader.bytes.readInt32LE() === FASTTEXT_MAGIC)
      return await readFastText(reader, options);
    const header = takeHeader(reader);
    if (header && isBinary(reader, header)) return await readBinaryVectors(reader, header, options);
    return await readTextVectors(reader, header, options);
  } catch (cause) {
    if (cause instanceof DistributionalError) throw cause;
    const message = `${path}: cannot be read (${(cause as Error).message}). Check the path, and that the file is complete.`;
    throw new DistributionalError("unreadable-file", message, { cause });
  } finally {
    file.destroy();
  }
}

async function unzip(path: string, file: Readable): Promise<ByteReader> {
  const chunks: AsyncIterableIterator<Buffer> = file[Symbol.asyncIterator]();
  const raw = new ByteReader(path, chunks);
  if (!(await raw.fill(2)) || raw.bytes.readUInt16BE() !== GZIP_MAGIC) return raw;
  const whole = Readable.from(chunks);
  whole.unshift(raw.bytes);
  // A failure anywhere destroys the last stream, and so reaches its reader.
  const unzipped = pipeline(whole, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  return new ByteReader(path, unzipped[Symbol.asyncIterator]());
}

/** Passes a byte-order mark, and a first line of two whole numbers. */
function takeHeader(reader: ByteReader): Header | undefined {
  const opening = reader.bytes.toString("latin1", 0, 128);
  const [passed, rows, dimensions] = /^(?:\xef\xbb\xbf)?(?:[ \t\r\n]*(\d+)[ \t]+(\d+)[ \t\r]*\n)?/.exec(opening) ?? [
    "",
  ];
  reader.at = passed.length;
  return rows === undefined ? undefined : { rows: Number(rows), dimensions: Number(dimensions) };
}

/** Raw floats hold control bytes or break UTF-8. So may a damaged word, but then the lines still read as rows. */
function isBinary(reader: ByteReader, { dimensions }: Header): boolean {
  const sample = reader.bytes.subarray(reader.at, reader.at + 4096);
  return sampleDimensions(reader) < Math.min(dimensions, 2) && (sample.some((byte) => byte < 9) || !isUtf8(sample));
}
