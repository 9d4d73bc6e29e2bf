import { createRandom, type Matrix, selectRows, topK } from "@phrasalign/numeric";
import { hubPenalties } from "./csls.js";
import { applyMapping, fitMapping, MAPPINGS } from "./mapping.js";
import type { Pair } from "./seed.js";

export interface SelfLearningOptions {
  /** Pairs are induced among this many of each space's first, and so most frequent, rows. */
  readonly words: number;
  /** The first chance that a candidate is considered at all. It doubles at each stall; 1 is no dropout. */
  readonly keep: number;
  /** Rounds without a better objective that make a stall. */
  readonly patience: number;
  readonly maxRounds: number;
}

/** Rows of the two languages; row i of one translates row i of the other where they are a seed. */
export interface Sides {
  readonly source: Matrix;
  readonly target: Matrix;
}

/** The least rise of the mean cosine that counts as progress. */
const PROGRESS = 1e-4;
/** Dropout picks among enough of the best candidates that all are dropped less often than this. */
const ALL_DROPPED = 0.02;

/** The two rows of each pair. */
export function pairedRows({ source, target }: Sides, pairs: readonly Pair[]): Sides {
  return {
    source: selectRows(
      source,
      pairs.map((pair) => pair[0]),
    ),
    target: selectRows(
      target,
      pairs.map((pair) => pair[1]),
    ),
  };
}

/**
 * Rotates and induces pairs in turn (Artetxe, Labaka and Agirre 2017, 2018), from the `start` rows, and returns the last
 * pairs. `frequent` holds the normalised rows to induce among. `rowsFor` turns pairs into the rows of the next fit.
 */
export function selfLearn(
  frequent: Sides,
  start: Sides,
  rowsFor: (induced: readonly Pair[]) => Sides,
  options: SelfLearningOptions & {
    readonly seed: number;
    readonly onRound?: (round: number, objective: number) => void;
  },
): { induced: Pair[]; rounds: number } {
  const random = createRandom(options.seed);
  let { keep } = options;
  let [best, stalled] = [-Infinity, 0];
  for (let rounds = 1, rows = start; ; rounds++) {
    const isLast = rounds >= options.maxRounds;
    // A small seed leaves some axes open. A rotation would fill them at random; re-weighting drops them.
    const mapping = fitMapping(rows.source, rows.target, MAPPINGS[rounds === 1 ? "reweighted" : "orthogonal"]);
    const sources = applyMapping(frequent.source, mapping.source);
    const targets = applyMapping(frequent.target, mapping.target);
    const forward = choosePartners(sources, targets, isLast ? 1 : keep, random);
    const backward = choosePartners(targets, sources, isLast ? 1 : keep, random);
    const induced = [
      ...forward.partners.map((id, row): Pair => [row, id]),
      ...backward.partners.map((id, row): Pair => [id, row]),
    ];
    const objective = (forward.meanCosine + backward.meanCosine) / 2;
    options.onRound?.(rounds, objective);
    stalled = objective > best + PROGRESS ? 0 : stalled + 1;
    if (stalled === 0 && rounds > 1) best = objective;
    // Without dropout a round is deterministic, so waiting would gain nothing.
    if (isLast || (keep >= 1 && stalled > 0)) return { induced, rounds };
    if (stalled >= options.patience) [keep, best] = [2 * keep, -Infinity];
    rows = rowsFor(induced);
  }
}

/** Each query's best key by CSLS among those that survive dropout, and the mean cosine of the best of all. */
function choosePartners(
  queries: Matrix,
  keys: Matrix,
  keep: number,
  random: () => number,
): { partners: number[]; meanCosine: number } {
  const bias = hubPenalties(keys, queries);
  const depth = keep >= 1 ? 1 : Math.ceil(Math.log(ALL_DROPPED) / Math.log(1 - keep));
  const { k, ids, scores } = topK(queries, keys, depth, { bias });
  let sum = 0;
  const partners = Array.from({ length: queries.rows }, (_, row) => {
    sum += scores[row * k] - bias[ids[row * k]];
    let rank = 0;
    while (rank < k - 1 && random() >= keep) rank++;
    return ids[row * k + rank];
  });
  return { partners, meanCosine: sum / queries.rows };
}
