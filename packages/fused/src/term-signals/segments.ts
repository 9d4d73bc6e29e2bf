import { weightOf } from "@phrasalign/parallel";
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

/** How often two terms share a translated segment, and whether their words are aligned there. */
export const segments: TermSignal<Row> = {
  propose: ({ translated }) => [...(translated?.renderings.aligned.keys() ?? [])].slice(0, PROPOSED),
  rows({ translated }, matches) {
    if (!translated?.renderings.uses) return undefined;
    const { index, renderings } = translated;
    const [uses, most] = [weightOf(renderings), Math.max(0, ...Array.from(renderings.aligned.values(), weightOf))];
    return matches.map(({ candidate }) => {
      const counts = renderings.aligned.get(candidate);
      const [theirs, both] = [index.segmentsWith(candidate), renderings.together(candidate)];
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
