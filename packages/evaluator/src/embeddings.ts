import { createMatrix, type Matrix, normaliseRows, rowOf, topK } from "@phrasalign/numeric";
import { phraseKey } from "./phrase-key.js";

/** Vectors from any tool: row i belongs to `words[i]`, which may be a phrase. */
export interface Embeddings {
  readonly words: readonly string[];
  readonly vectors: Matrix;
}

export interface ScoredPair {
  source: string;
  target: string;
  score: number;
}

/** `phraseKey`, with the `_` of vector files read as a space. */
export const entryKey = (word: string): string => phraseKey(word.replaceAll("_", " "));

/**
 * A unit vector for each phrase: its own if it has one, as spelled or else by `entryKey`; otherwise the mean of its known
 * words'. A phrase with neither gets zeros.
 */
export function embed({ words, vectors }: Embeddings, phrases: readonly string[]): Matrix {
  const [spelled, keyed] = [new Map<string, number>(), new Map<string, number>()];
  for (let row = words.length - 1; row >= 0; row--) {
    spelled.set(words[row], row);
    keyed.set(entryKey(words[row]), row);
  }
  const find = (phrase: string): number | undefined => spelled.get(phrase) ?? keyed.get(entryKey(phrase));
  const sums = createMatrix(phrases.length, vectors.columns);
  for (const [at, phrase] of phrases.entries()) {
    const own = find(phrase);
    const rows = own === undefined ? phrase.split(/\s+|(?<=['’])/).flatMap((word) => find(word) ?? []) : [own];
    const sum = rowOf(sums, at);
    for (const row of rows) for (const [i, value] of rowOf(vectors, row).entries()) sum[i] += value;
  }
  return normaliseRows(sums);
}

export const hasVector = (matrix: Matrix, row: number): boolean => rowOf(matrix, row).some((value) => value !== 0);

/** The `depth` entries nearest to each query by cosine, best first; none for a query of zeros. */
export function nearestEntries(
  queries: Matrix,
  { words, vectors }: Embeddings,
  depth: number,
): Omit<ScoredPair, "source">[][] {
  const { k, ids, scores } = topK(queries, normaliseRows(vectors), depth);
  return Array.from({ length: queries.rows }, (_, row) => {
    if (!hasVector(queries, row)) return [];
    const found = ids.subarray(row * k, (row + 1) * k).filter((id) => id >= 0);
    return Array.from(found, (id, at) => ({ target: words[id].replaceAll("_", " "), score: scores[row * k + at] }));
  });
}

/**
 * Turns vectors into a ranking: for each term, the nearest entries of `target`, which shares a space with `source`.
 * Within one language, a term is not its own neighbour. A term without a vector has no rows.
 */
export function rankByVectors(
  terms: readonly string[],
  source: Embeddings,
  target = source,
  depth = 100,
): ScoredPair[] {
  const distinct = [...new Set(terms)];
  return nearestEntries(embed(source, distinct), target, depth + 1).flatMap((entries, at) =>
    entries
      .filter((entry) => target !== source || entryKey(entry.target) !== entryKey(distinct[at]))
      .slice(0, depth)
      .map((entry) => ({ source: distinct[at], ...entry })),
  );
}

/** The cosine of each pair's two sides; `undefined` where one has no vector. */
export function cosines(
  pairs: readonly { source: string; target: string }[],
  source: Embeddings,
  target = source,
): (number | undefined)[] {
  const left = embed(
    source,
    pairs.map((pair) => pair.source),
  );
  const right = embed(
    target,
    pairs.map((pair) => pair.target),
  );
  return pairs.map((_, row) => {
    if (!hasVector(left, row) || !hasVector(right, row)) return undefined;
    const other = rowOf(right, row);
    return rowOf(left, row).reduce((sum, value, i) => sum + value * other[i], 0);
  });
}
