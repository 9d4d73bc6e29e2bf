import type { SparseMatrix } from "@phrasalign/numeric";
import { contributions, type Features, inputAt, type Ranker } from "../ranker/ranker.js";

/** What each signal added to the log odds of each source word's best few links. */
export interface Reasons {
  /** `EXPLAINED` target words for each source word, or `NO_TARGET`. */
  readonly targets: Int32Array;
  /** Signal → a weight for each of `targets`. */
  readonly weights: Map<string, Float32Array>;
}

const NO_TARGET = -1;
/** A phrase seldom uses a word's fourth link, or one that is less likely than this. */
const [EXPLAINED, LEAST_EXPLAINED] = [3, 0.01];

/** The places of a word's links that are worth explaining. */
function likeliest({ rowStarts, values }: SparseMatrix, row: number): number[] {
  const likely: number[] = [];
  for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) if (values[at] > LEAST_EXPLAINED) likely.push(at);
  return likely.sort((a, b) => values[b] - values[a]).slice(0, EXPLAINED);
}

/** Each feature has a value for each value of `links`. */
export function findReasons(links: SparseMatrix, ranker: Ranker, features: Features): Reasons {
  const { rows, columnIds, values } = links;
  const [targets, pairs] = [
    new Int32Array(rows * EXPLAINED).fill(NO_TARGET),
    new Uint32Array(values.length && rows * EXPLAINED),
  ];
  for (let row = 0; row < rows; row++) {
    for (const [place, at] of likeliest(links, row).entries()) {
      targets[row * EXPLAINED + place] = columnIds[at];
      pairs[row * EXPLAINED + place] = at;
    }
  }
  return { targets, weights: contributions(ranker, inputAt(ranker, features, pairs)) };
}

/** Each signal's weight for one pair of words; empty if the pair is not among the explained. */
export function reasonsFor({ targets, weights }: Reasons, source: number, target: number): [string, number][] {
  const place = source < 0 ? -1 : targets.subarray(source * EXPLAINED, (source + 1) * EXPLAINED).indexOf(target);
  return place < 0 ? [] : Array.from(weights, ([signal, values]) => [signal, values[source * EXPLAINED + place]]);
}

/** The same reasons, found from the target's side. `links` are target word × source word. */
export function reverseReasons(reasons: Reasons, links: SparseMatrix): Reasons {
  const targets = new Int32Array(links.rows * EXPLAINED).fill(NO_TARGET);
  const weights = new Map(Array.from(reasons.weights.keys(), (signal) => [signal, new Float32Array(targets.length)]));
  for (let row = 0; row < links.rows; row++) {
    for (const [place, at] of likeliest(links, row).entries()) {
      targets[row * EXPLAINED + place] = links.columnIds[at];
      for (const [signal, weight] of reasonsFor(reasons, links.columnIds[at], row)) {
        (weights.get(signal) as Float32Array)[row * EXPLAINED + place] = weight;
      }
    }
  }
  return { targets, weights };
}
