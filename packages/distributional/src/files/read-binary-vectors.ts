import type { ByteReader } from "./byte-reader.js";
import { type Header, NEWLINE } from "./read-text-vectors.js";
import { type ReadOptions, RowCollector, type VectorFile } from "./row-collector.js";

const SPACE = 0x20;

/** Reads word2vec's binary format to the end of the file, whatever number of rows its header gives. */
export async function readBinaryVectors(reader: ByteReader, header: Header, options: ReadOptions): Promise<VectorFile> {
  const collector = new RowCollector(header.dimensions, options);
  const vector = new Float32Array(header.dimensions);
  let rows = 0;
  let damaged = 0;
  while (!collector.isFull) {
    // word2vec ends each row with a newline, and gensim does not.
    while ((await reader.fill(1)) && reader.bytes[reader.at] === NEWLINE) reader.at++;
    const word = (await reader.takeUntil(SPACE))?.toString();
    if (word === undefined) break;
    rows++;
    const wanted = collector.wants(word);
    await reader.takeFloats(vector, wanted);
    if (!wanted) continue;
    if (vector.every(Number.isFinite)) collector.add(word, vector);
    else damaged++;
  }
  const warnings = collector.countWarnings(reader.path, header.rows, rows);
  if (damaged > 0) warnings.push(`${reader.path}: ${damaged} of ${rows} rows hold NaN or infinity, and are left out.`);
  return { ...collector.finish(), warnings };
}
