import type { Matrix } from "@phrasalign/numeric";

/** How fastText cuts a word into character n-grams and hashes them (Bojanowski et al. 2017). */
export interface SubwordScheme {
  /** In characters, the marks `<` and `>` at the word's ends included. */
  readonly shortest: number;
  readonly longest: number;
  readonly buckets: number;
}

/** The vectors of character n-grams. Only the buckets in `ids`, which ascend, have a row. */
export interface Subwords extends SubwordScheme {
  readonly ids: Uint32Array;
  readonly vectors: Matrix;
}

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The bucket of each n-gram of a word, as fastText numbers them. */
function bucketsOf(word: string, { shortest, longest, buckets }: SubwordScheme): number[] {
  // fastText gives its end-of-sentence token no n-grams.
  if (buckets === 0 || word === "</s>") return [];
  // Signed, because fastText's hash extends the sign of each byte.
  const bytes = new Int8Array(Buffer.from(`<${word}>`));
  const continues = (at: number): boolean => (bytes[at] & 0xc0) === 0x80;
  const found: number[] = [];
  for (let start = 0; start < bytes.length; start++) {
    if (continues(start)) continue;
    let hash = FNV_BASIS;
    for (let end = start, length = 1; end < bytes.length && length <= longest; length++) {
      do hash = Math.imul(hash ^ bytes[end++], FNV_PRIME);
      while (continues(end));
      const isLoneMark = length === 1 && (start === 0 || end === bytes.length);
      if (length >= shortest && !isLoneMark) found.push((hash >>> 0) % buckets);
    }
  }
  return found;
}

/** The buckets that any of the words uses, ascending. */
export function usedBuckets(words: Iterable<string>, scheme: SubwordScheme): Uint32Array {
  const used = new Set<number>();
  for (const word of words) for (const bucket of bucketsOf(word, scheme)) used.add(bucket);
  return Uint32Array.from(used).sort();
}

/** The rows of those n-grams of a word that have one. */
export function subwordRows(word: string, subwords: Omit<Subwords, "vectors">): number[] {
  const { ids } = subwords;
  return bucketsOf(word, subwords).flatMap((bucket) => {
    let low = 0;
    for (let high = ids.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (ids[middle] < bucket) low = middle + 1;
      else high = middle;
    }
    return ids[low] === bucket ? low : [];
  });
}

/** Adds the word's n-gram vectors to `vector`, which holds the sum of `terms` others, and leaves the mean of all. */
export function averageSubwords(vector: Float32Array, terms: number, word: string, subwords: Subwords): void {
  const rows = subwordRows(word, subwords);
  const { columns, data } = subwords.vectors;
  for (const row of rows) for (let i = 0; i < columns; i++) vector[i] += data[row * columns + i];
  for (let i = 0; i < columns; i++) vector[i] /= Math.max(1, terms + rows.length);
}
