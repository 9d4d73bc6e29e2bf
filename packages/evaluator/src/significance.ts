import { createRandom } from "@phrasalign/numeric";
import { EvaluatorError } from "./evaluator-error.js";
import { phraseKey } from "./phrase-key.js";
import { mean } from "./statistics.js";

/** The part of a report's `terms` that the statistics need. */
export interface RankedTerm {
  source: string;
  rank: number | undefined;
}

export interface ResamplingOptions {
  /** `map` by default. */
  score?: keyof typeof TERM_SCORES;
  /** 0.95 by default. */
  level?: number;
  /** 10,000 by default. */
  samples?: number;
  seed?: number;
}

export interface Interval {
  low: number;
  high: number;
}

export interface Comparison {
  /** The second run's score less the first's. */
  difference: number;
  interval: Interval;
  /** How often chance alone would give a difference this large, in either direction. */
  pValue: number;
  /** Terms on which the second run scores higher, and lower. */
  wins: number;
  losses: number;
}

const TERM_SCORES = {
  map: (rank: number): number => 1 / rank,
  precisionAt1: (rank: number): number => Number(rank === 1),
  precisionAt5: (rank: number): number => Number(rank <= 5),
};
const SAMPLES = 10_000;
/** Sums of the same terms in another order can differ by this much. */
const ROUNDING = 1e-12;

const scoreOf = ({ rank }: RankedTerm, { score = "map" }: ResamplingOptions): number =>
  TERM_SCORES[score](rank ?? Infinity);

/** A percentile bootstrap over the terms (Efron 1979). It is repeatable, and too narrow for a handful of terms. */
export function confidenceInterval(terms: readonly RankedTerm[], options: ResamplingOptions = {}): Interval {
  return bootstrap(
    terms.map((term) => scoreOf(term, options)),
    options,
  );
}

/** A paired randomisation test between two runs, in any order of terms. Throws `different-terms` unless they share a gold list. */
export function compareRuns(
  first: readonly RankedTerm[],
  second: readonly RankedTerm[],
  options: ResamplingOptions = {},
): Comparison {
  const { samples = SAMPLES, seed = 1 } = options;
  const others = new Map(second.map((term) => [phraseKey(term.source), term]));
  const differences = first.flatMap((term) => {
    const other = others.get(phraseKey(term.source));
    return other ? scoreOf(other, options) - scoreOf(term, options) : [];
  });
  if (differences.length !== first.length || first.length !== second.length) {
    throw new EvaluatorError(
      "different-terms",
      `The runs have ${first.length} and ${second.length} terms, and share ${differences.length}. Score both against one gold list.`,
    );
  }
  const difference = mean(differences);
  const random = createRandom(seed);
  let asLarge = 0;
  for (let sample = 0; sample < samples; sample++) {
    const swapped = mean(differences.map((value) => (random() < 0.5 ? value : -value)));
    if (Math.abs(swapped) >= Math.abs(difference) - ROUNDING) asLarge++;
  }
  return {
    difference,
    interval: bootstrap(differences, options),
    pValue: (asLarge + 1) / (samples + 1),
    wins: differences.filter((value) => value > 0).length,
    losses: differences.filter((value) => value < 0).length,
  };
}

function bootstrap(values: number[], { level = 0.95, samples = SAMPLES, seed = 1 }: ResamplingOptions): Interval {
  const random = createRandom(seed);
  const draw = (): number => values[Math.floor(random() * values.length)];
  const means = Float64Array.from({ length: samples }, () => mean(values.map(draw))).sort();
  const tail = Math.floor((samples * (1 - level)) / 2);
  return { low: means[tail], high: means[samples - 1 - tail] };
}
