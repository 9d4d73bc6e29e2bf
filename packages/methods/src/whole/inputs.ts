import { lookUpWords, type PhraseWord } from "@phrasalign/corpus";
import { AlignerError, type Side } from "@phrasalign/model";
import { createMatrix, type Matrix, matrixFrom, normaliseRows, rowOf } from "@phrasalign/numeric";
import type { Inputs } from "@phrasalign/trainer";

/** One side's candidates as an encoder reads them, by their content words. */
export interface SideInputs extends Inputs {
  /** A row for each word of the vocabulary, by which other phrases are read. It is empty for a pretrained model. */
  readonly words: Matrix;
  /** What was subtracted from a pretrained model's vectors. */
  readonly centre?: Float32Array;
}

const hasVector = (words: Matrix, id: number): boolean =>
  id >= 0 && id < words.rows && rowOf(words, id).some((value) => value !== 0);

/** The vector of a word from outside the corpus, or else those that its parts have. */
export const vectorsOfWord = (words: Matrix, word: PhraseWord): Float32Array[] =>
  (hasVector(words, word.id) ? [word] : word.parts).flatMap(({ id }) =>
    hasVector(words, id) ? [rowOf(words, id)] : [],
  );

/** A candidate is left out if one of its words has no vector. */
export function staticInputs({ candidates }: Side, vectors: Matrix): SideInputs {
  const phrases = candidates.map(({ words }) => (words.every((id) => hasVector(vectors, id)) ? words : []));
  return { vectors, phrases, words: vectors };
}

function centreOf(rows: readonly Float32Array[]): Float32Array {
  const centre = new Float32Array(rows[0].length);
  for (const row of rows) for (let axis = 0; axis < row.length; axis++) centre[axis] += row[axis] / rows.length;
  return centre;
}

/** Contextual vectors share a large common part, which also tells their language (Libovický et al. 2020). */
export const centred = (rows: readonly Float32Array[], centre: Float32Array): Matrix =>
  normaliseRows(matrixFrom(rows.map((row) => row.map((value, axis) => value - centre[axis]))));

export const rowsOf = (matrix: Matrix): Float32Array[] =>
  Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));

/** The vector of each word of each phrase, from a BERT-family model that reads the phrase alone. */
export async function readInContext(
  folder: string,
  phrases: readonly (readonly string[])[],
  onProgress?: (done: number) => void,
): Promise<Float32Array[][]> {
  const { loadTokenEncoder } = await import("@phrasalign/phrase-encoders/contextual");
  return (await loadTokenEncoder(folder)).encode(phrases, onProgress).map(rowsOf);
}

export async function contextualInputs(
  { folder, side }: { folder: string; side: Side },
  onProgress?: (done: number) => void,
): Promise<SideInputs> {
  const lemmas = side.candidates.map(({ words }) => words.map((id) => side.vocabulary.lemmas[id]));
  const rows = (await readInContext(folder, lemmas, onProgress)).flat();
  const centre = rows.length > 0 ? centreOf(rows) : new Float32Array();
  let next = 0;
  const phrases = lemmas.map((words) => words.map(() => next++));
  return { vectors: centred(rows, centre), phrases, words: createMatrix(0, 0), centre };
}

/** The mean of the vectors that are added under each key. */
class Means<Key> {
  private readonly sums = new Map<Key, { sum: Float32Array; count: number }>();

  add(key: Key, vector: Float32Array): void {
    const entry = this.sums.get(key) ?? { sum: new Float32Array(vector.length), count: 0 };
    for (let axis = 0; axis < vector.length; axis++) entry.sum[axis] += vector[axis];
    entry.count++;
    this.sums.set(key, entry);
  }

  all(): Map<Key, Float32Array> {
    return new Map([...this.sums].map(([key, { sum, count }]) => [key, sum.map((value) => value / count)]));
  }
}

/**
 * From a file of per-token vectors. A candidate's words get their mean over the places where the file has them in a
 * row, and failing those their anchors: each word's mean over the whole file (Schuster et al. 2019). Throws `NO_VECTORS`.
 */
export async function fileInputs({ path, side }: { path: string; side: Side }): Promise<SideInputs> {
  const { readTokenVectors } = await import("@phrasalign/phrase-encoders/contextual");
  const { candidates, vocabulary } = side;
  const wanted = new Set(candidates.map(({ words }) => String(words)));
  const longest = candidates.reduce((most, { words }) => Math.max(most, words.length), 0);
  const [anchors, inPhrases] = [new Means<number>(), new Means<string>()];
  for await (const sentence of readTokenVectors(path)) {
    const found = sentence.words.flatMap((word, row) =>
      lookUpWords(word, vocabulary).map(({ id }) => ({ id, vector: rowOf(sentence.vectors, row) })),
    );
    for (const [start, { id, vector }] of found.entries()) {
      if (id >= 0) anchors.add(id, vector);
      for (let end = start + 2; end <= Math.min(found.length, start + longest); end++) {
        const run = found.slice(start, end);
        const key = String(run.map((word) => word.id));
        if (wanted.has(key)) for (const [at, word] of run.entries()) inPhrases.add(`${key}:${at}`, word.vector);
      }
    }
  }
  const [own, shared] = [inPhrases.all(), anchors.all()];
  if (shared.size === 0) {
    throw new AlignerError("NO_VECTORS", `${path}: has none of the corpus's words. Check its language.`);
  }
  const vectors = centred([...shared.values(), ...own.values()], centreOf([...shared.values()]));
  const rows = new Map<number | string, number>([...shared.keys(), ...own.keys()].map((key, row) => [key, row]));
  const words = createMatrix(vocabulary.lemmas.length, vectors.columns);
  for (const [row, id] of [...shared.keys()].entries()) rowOf(words, id).set(rowOf(vectors, row));
  const phrases = candidates
    .map((candidate) => candidate.words.map((id, at) => rows.get(`${candidate.words}:${at}`) ?? rows.get(id) ?? -1))
    .map((phrase) => (phrase.includes(-1) ? [] : phrase));
  return { vectors, phrases, words };
}
