import { hubness } from "@phrasalign/bwe";
import { type Matrix, matrixFrom, multiply, rowOf, selectRows, sliceRows, topK } from "@phrasalign/numeric";

/** A pretrained model, as it reads one language. */
export interface Reader {
  /** A unit row for each of the vocabulary's commonest words, by id. */
  readonly words: Matrix;
  /** The model's own vectors. Undefined if this machine lacks it. */
  encode(texts: readonly string[]): Matrix | undefined;
  /** The model's own vectors, as unit rows in the space of `words`. */
  shorten(vectors: Matrix): Matrix;
}

/** A word's hubness is its mean cosine with its nearest among the commonest words (Conneau et al. 2018). */
const HUBS = { words: 2000, neighbours: 10 };

export function dot(first: Float32Array | undefined, second: Float32Array | undefined): number {
  if (!first || !second) return Number.NaN;
  let sum = 0;
  for (let axis = 0; axis < first.length; axis++) sum += first[axis] * second[axis];
  return sum;
}

/** The unit sum of the vectors that there are. */
export function sumOf(vectors: readonly (Float32Array | undefined)[]): Float32Array | undefined {
  const known = vectors.filter((vector) => vector !== undefined);
  if (known.length < 2) return known[0];
  const sum = known[0].slice();
  for (const vector of known.slice(1)) for (let axis = 0; axis < sum.length; axis++) sum[axis] += vector[axis];
  const scale = 1 / (Math.sqrt(dot(sum, sum)) || 1);
  for (let axis = 0; axis < sum.length; axis++) sum[axis] *= scale;
  return sum;
}

/** What a pretrained model says of a corpus's words. */
export class Meaning {
  private readonly hubs = new Map<number, number>();

  constructor(readonly reader: Reader) {}

  vectorOf(word: number): Float32Array | undefined {
    const { words } = this.reader;
    return word >= 0 && word < words.rows ? rowOf(words, word) : undefined;
  }

  /** For each vector, its cosine with every word that has one. */
  search(vectors: readonly Float32Array[]): Float32Array[] {
    if (vectors.length === 0) return [];
    const cosines = multiply(matrixFrom(vectors), this.reader.words, { transposeB: true });
    return vectors.map((_, row) => rowOf(cosines, row));
  }

  /** Finds the hubness of many words at once, which is far quicker than one by one. */
  prepare(ids: Iterable<number>): void {
    const { words } = this.reader;
    const fresh = [...new Set(ids)].filter((id) => id >= 0 && id < words.rows && !this.hubs.has(id));
    if (fresh.length === 0) return;
    const common = sliceRows(words, 0, Math.min(words.rows, HUBS.words));
    const nearest = topK(selectRows(words, fresh), common, HUBS.neighbours + 1);
    for (const [row, mean] of hubness(nearest, fresh.length).entries()) {
      // A common word is its own nearest, and that does not count.
      const left = fresh[row] < common.rows ? 1 : nearest.scores[(row + 1) * nearest.k - 1];
      this.hubs.set(fresh[row], (mean * nearest.k - left) / Math.max(1, nearest.k - 1));
    }
  }

  /** NaN unless the word has a vector and was prepared. */
  hubOf(word: number): number {
    return this.hubs.get(word) ?? Number.NaN;
  }
}
