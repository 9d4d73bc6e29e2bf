import { type Matrix, type Neighbours, topK } from "@phrasalign/numeric";

/** The neighbourhood over which Conneau et al. (2018) measure how much of a hub a word is. */
export const CSLS_NEIGHBOURS = 10;

/** Each row's mean similarity to its neighbours. */
export function hubness({ k, scores }: Neighbours, rows: number): Float32Array {
  return new Float32Array(rows).map((_, row) => {
    let sum = 0;
    for (let at = row * k; at < (row + 1) * k; at++) sum += scores[at];
    return k ? sum / k : 0;
  });
}

/**
 * The `k` best targets of each query by cross-domain similarity local scaling (Conneau et al. 2018): twice the cosine,
 * less the hubness of both words. All rows have unit length. `sources` is the whole space that the queries come from.
 */
export function cslsNeighbours(queries: Matrix, targets: Matrix, k: number, sources: Matrix = queries): Neighbours {
  const bias = hubness(topK(targets, sources, CSLS_NEIGHBOURS), targets.rows).map((mean) => -mean / 2);
  const own = hubness(topK(queries, targets, CSLS_NEIGHBOURS), queries.rows);
  const best = topK(queries, targets, k, { bias });
  return { ...best, scores: best.scores.map((score, at) => 2 * score - own[Math.floor(at / best.k)]) };
}
