import { hubness } from "@phrasalign/bwe";
import type { Neighbours } from "@phrasalign/numeric";

/** How all source terms compete for the target terms under one similarity. Terms are rows of that similarity's tables. */
export interface Rivals {
  /** Each target's mean similarity with its nearest sources, by which CSLS lowers a hub (Conneau et al. 2018). */
  readonly hubs: Float32Array;
  /** Each target's nearest sources. */
  readonly backward: Neighbours;
  /** Each source's best targets, after `biasOf`. */
  readonly forward: Neighbours;
}

/** Few, since a small corpus has few terms that are rightly near. */
const NEIGHBOURS = 4;

/** What a search adds to each target's similarity. `favour` is the caller's own preference. */
export const biasOf = (hubs: Float32Array, favour: Float32Array): Float32Array =>
  hubs.map((hub, row) => favour[row] - hub / 2);

export function findRivals<Vectors extends { readonly rows: number }>(
  search: (queries: Vectors, keys: Vectors, k: number, options?: { bias?: Float32Array }) => Neighbours,
  [source, target]: readonly [Vectors, Vectors],
  favour: Float32Array,
  proposed: number,
): Rivals {
  const backward = search(target, source, NEIGHBOURS);
  const hubs = hubness(backward, target.rows);
  return { hubs, backward, forward: search(source, target, proposed, { bias: biasOf(hubs, favour) }) };
}

export const neighboursOf = ({ k, ids }: Neighbours, row: number): number[] =>
  Array.from(ids.subarray(row * k, (row + 1) * k)).filter((id) => id >= 0);

/** The similarity of a target's nearest source, among those that `counts`. */
export function strongestRival(
  { backward: { k, ids, scores } }: Rivals,
  target: number,
  counts: (source: number) => boolean,
): number {
  for (let at = target * k; at < (target + 1) * k; at++) if (ids[at] < 0 || counts(ids[at])) return scores[at];
  return k ? scores[(target + 1) * k - 1] : 0;
}
