import { type Matrix, type Neighbours, selectRows, topK } from "@phrasalign/numeric";
import { BLOCK_ROWS, sliceRows } from "./row-blocks.js";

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

/** Sources that give each target's hubness a lower bound. */
const SAMPLE_ROWS = 1024;
const SHORTLIST = 256;

/**
 * The `k` best targets of each query by cross-domain similarity local scaling (Conneau et al. 2018): twice the cosine,
 * less the hubness of both words. All rows have unit length. `sources` is the whole space that the queries come from.
 * The result is exact, though for few queries only the targets that can win have their hubness measured.
 */
export function cslsNeighbours(queries: Matrix, targets: Matrix, k: number, sources: Matrix = queries): Neighbours {
  const own = hubness(topK(queries, targets, CSLS_NEIGHBOURS), queries.rows);
  const best =
    sources.rows > 4 * Math.max(SAMPLE_ROWS, queries.rows)
      ? searchByBounds(queries, targets, k, sources)
      : topK(queries, targets, k, { bias: hubPenalties(targets, sources) });
  return { ...best, scores: best.scores.map((score, at) => 2 * score - own[Math.floor(at / best.k)]) };
}

/** What to add to each target's cosine so that targets come in the order of CSLS. */
export function hubPenalties(targets: Matrix, sources: Matrix): Float32Array {
  return hubness(topK(targets, sources, CSLS_NEIGHBOURS), targets.rows).map((mean) => -mean / 2);
}

interface Candidate {
  readonly id: number;
  /** The score with the bias that the search was given. */
  readonly bound: number;
  readonly cosine: number;
}

/**
 * Hubness among some of the sources is at most that among all, so it gives each score an upper bound. Candidates are
 * measured in the order of their bounds, until a query's k-th true score is above the next bound.
 */
function searchByBounds(queries: Matrix, targets: Matrix, wanted: number, sources: Matrix): Neighbours {
  const k = Math.min(wanted, targets.rows);
  const result = { k, ids: new Int32Array(queries.rows * k), scores: new Float32Array(queries.rows * k) };
  const bias = hubPenalties(targets, sliceRows(sources, 0, SAMPLE_ROWS));
  const measured = new Uint8Array(targets.rows);
  const measure = (candidates: Candidate[]): void => {
    const ids = [...new Set(candidates.map(({ id }) => id))].filter((id) => !measured[id]);
    for (let start = 0; start < ids.length; start += BLOCK_ROWS) {
      const block = ids.slice(start, start + BLOCK_ROWS);
      for (const [at, penalty] of hubPenalties(selectRows(targets, block), sources).entries()) {
        bias[block[at]] = penalty;
        measured[block[at]] = 1;
      }
    }
  };
  const scoreOf = ({ id, cosine }: Candidate): number => cosine + bias[id];

  let open = k === 0 ? [] : Array.from({ length: queries.rows }, (_, query) => query);
  for (let width = Math.max(SHORTLIST, 4 * k); open.length > 0; width *= 4) {
    let lists = shortlists(queries, open, targets, width, bias);
    open = [];
    for (let depth = k; lists.length > 0; depth = Math.ceil(1.2 * depth)) {
      measure(lists.flatMap(({ candidates }) => candidates.slice(0, depth)));
      lists = lists.filter(({ query, candidates }) => {
        const best = candidates
          .slice(0, depth)
          .sort((a, b) => scoreOf(b) - scoreOf(a) || a.id - b.id)
          .slice(0, k);
        result.ids.set(
          best.map(({ id }) => id),
          query * k,
        );
        result.scores.set(best.map(scoreOf), query * k);
        const worst = scoreOf(best[k - 1]);
        if (depth < candidates.length) return worst < candidates[depth].bound;
        if (width < targets.rows && worst < candidates[width - 1].bound) open.push(query);
        return false;
      });
    }
  }
  return result;
}

function shortlists(
  queries: Matrix,
  open: number[],
  targets: Matrix,
  width: number,
  bias: Float32Array,
): { query: number; candidates: Candidate[] }[] {
  const { k, ids, scores } = topK(selectRows(queries, open), targets, width, { bias });
  return open.map((query, row) => ({
    query,
    candidates: Array.from(ids.subarray(row * k, (row + 1) * k), (id, at) => {
      const bound = scores[row * k + at];
      return { id, bound, cosine: bound - bias[id] };
    }),
  }));
}

export type Retrieval = "nearest" | "csls";

export interface RetrievalOptions {
  /** `csls` by default; `nearest` is the plain cosine. */
  readonly retrieval?: Retrieval;
  /** The space that the queries come from, in which CSLS measures hubness; by default the queries themselves. */
  readonly sources?: Matrix;
}

/** The `k` best targets of each query. All rows are mapped, and have unit length. */
export function retrieve(
  queries: Matrix,
  targets: Matrix,
  k: number,
  { retrieval, sources }: RetrievalOptions = {},
): Neighbours {
  return retrieval === "nearest" ? topK(queries, targets, k) : cslsNeighbours(queries, targets, k, sources);
}
