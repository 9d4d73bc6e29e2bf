import { createMatrix, rowOf } from "@phrasalign/numeric";
import { DistributionalError } from "../errors.js";
import { averageSubwords, type SubwordScheme, usedBuckets } from "../subwords.js";
import type { ByteReader } from "./byte-reader.js";
import { type ReadOptions, RowCollector, type VectorFile } from "./row-collector.js";

export const FASTTEXT_MAGIC = 793_712_314;
const NEWEST_VERSION = 12;
const SUPERVISED = 3;

function unsupported(path: string, cause: string): DistributionalError {
  return new DistributionalError("unsupported-model", `${path}: ${cause}. Give the model's .vec file instead.`);
}

/** Reads a fastText `.bin` as far as its input matrix. A word's vector is the mean of its own row and its n-grams'. */
export async function readFastText(reader: ByteReader, options: ReadOptions): Promise<VectorFile> {
  const { dimensions, scheme } = await readSettings(reader);
  const words = await readDictionary(reader);
  const shape = await reader.take(17);
  if (shape[0] !== 0) throw unsupported(reader.path, "this fastText model is quantised");

  const collector = new RowCollector(dimensions, options);
  const vector = new Float32Array(dimensions);
  for (const word of words) {
    const wanted = collector.wants(word);
    await reader.takeFloats(vector, wanted);
    if (wanted) collector.add(word, vector);
  }
  const own = collector.finish();
  if (scheme.longest === 0 || scheme.buckets === 0) return { ...own, warnings: [] };

  const ids = options.keep ? usedBuckets(options.keep, scheme) : new Uint32Array(scheme.buckets).map((_, id) => id);
  const subwords = { ...scheme, ids, vectors: createMatrix(ids.length, dimensions) };
  for (let bucket = 0, row = 0; row < ids.length; bucket++) {
    const wanted = ids[row] === bucket;
    await reader.takeFloats(wanted ? rowOf(subwords.vectors, row++) : vector, wanted);
  }
  for (const [row, word] of own.words.entries()) averageSubwords(rowOf(own.vectors, row), 1, word, subwords);
  return { ...own, subwords, warnings: [] };
}

/** The magic number, the version, and `Args::save`: twelve integers and a double. */
async function readSettings(reader: ByteReader): Promise<{ dimensions: number; scheme: SubwordScheme }> {
  const bytes = await reader.take(64);
  const [version, dimensions, model, buckets, shortest, longest] = [1, 2, 9, 10, 11, 12].map((field) =>
    bytes.readInt32LE(4 * field),
  );
  if (version > NEWEST_VERSION)
    throw unsupported(reader.path, `fastText format ${version} is newer than ${NEWEST_VERSION}`);
  // As in fastText: classifiers of format 11 state a length, and use no n-grams.
  const hasNgrams = !(version === 11 && model === SUPERVISED);
  return { dimensions, scheme: { shortest, longest: hasNgrams ? longest : 0, buckets } };
}

/** `Dictionary::save`: the words, then a classifier's labels, each with a count and a type; then pairs if it is pruned. */
async function readDictionary(reader: ByteReader): Promise<string[]> {
  const sizes = await reader.take(28);
  const entries: string[] = [];
  while (entries.length < sizes.readInt32LE(0)) {
    entries.push(String(await reader.takeUntil(0)));
    await reader.take(9);
  }
  await reader.take(8 * Math.max(0, Number(sizes.readBigInt64LE(20))));
  return entries.slice(0, sizes.readInt32LE(4));
}
