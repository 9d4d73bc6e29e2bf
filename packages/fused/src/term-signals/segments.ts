import { type Renderings, weightOf } from "@phrasalign/parallel";
import type { Match } from "../phrases/phrase-search.js";
import type { TermSignal } from "./signal.js";

interface Row {
  /** The term's uses in the segments, and those aligned with this candidate and with the commonest one. */
  readonly uses: number;
  readonly aligned: number;
  readonly most: number;
  /** The segments that hold the term, the candidate, and both. */
  readonly ours: number;
  readonly theirs: number;
  readonly both: number;
}

/** Translators seldom have more renderings than this that are no slips of the alignment. */
const PROPOSED = 6;
/** The training text has few greater counts, so the ranker must not see any. */
const MOST_COUNT = 50;

const logCount = (count: number): number => Math.log1p(Math.min(count, MOST_COUNT));

/** The most weight that the counts get beside the ranker, and the uses at which they get half of it. */
const USAGE = { weight: 0.4, uses: 4 };

/**
 * The ranker learns to name one translation, and leaves next to nothing for a second that translators use as well. So its
 * probabilities are mixed with the shares of the renderings that recur.
 */
export function withUsage(
  probabilities: Float32Array,
  matches: readonly Match[],
  renderings: Renderings,
): Float32Array {
  const counts = matches.map(({ candidate }) => {
    const own = renderings.aligned.get(candidate);
    return own && own.segments > 1 ? weightOf(own) : 0;
  });
  const scale = USAGE.weight / (weightOf(renderings) + USAGE.uses);
  const kept = 1 - scale * counts.reduce((sum, count) => sum + count, 0);
  return probabilities.map((probability, row) => kept * probability + scale * counts[row]);
}

/** How often two terms share a translated segment, and whether their words are aligned there. */
export const segments: TermSignal<Row> = {
  propose: ({ translated }) => [...(translated?.renderings.aligned.keys() ?? [])].slice(0, PROPOSED),
  rows({ translated }, matches) {
    if (!translated?.renderings.uses) return undefined;
    const { index, renderings } = translated;
    const [uses, most] = [weightOf(renderings), Math.max(0, ...Array.from(renderings.aligned.values(), weightOf))];
    return matches.map(({ candidate }) => {
      const counts = renderings.aligned.get(candidate);
      const both = renderings.together(candidate);
      const theirs = Math.max(both, index.segmentsWith(candidate));
      return { uses, most, aligned: counts ? weightOf(counts) : 0, ours: renderings.segments, theirs, both };
    });
  },
  features: {
    "segments: with the term": ({ ours }) => logCount(ours),
    "segments: with both": ({ both }) => logCount(both),
    "segments: never together": ({ both }) => Number(both === 0),
    "segments: share of the term's": ({ both, ours }) => both / ours,
    "segments: share of the candidate's": ({ both, theirs }) => both / (theirs + 1),
    "segments: aligned": ({ aligned }) => logCount(aligned),
    "segments: share aligned": ({ aligned, uses }) => aligned / (uses + 1),
    "segments: beside the commonest": ({ aligned, most }) => (most ? aligned / most : 0),
  },
};
