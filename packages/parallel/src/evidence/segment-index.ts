import { NO_WORD } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import { counterpart } from "./counterpart.js";
import { poolUses } from "./pool-uses.js";
import type { SegmentEvidence } from "./segment-evidence.js";
import { type Phrase, SideIndex } from "./side-index.js";
import type { Use } from "./use.js";

export interface Counts {
  uses: number;
  /** Of the uses, those where the source phrase stands alone. */
  standalone: number;
  segments: number;
}

/** How translators rendered one source phrase. The counts are of all its occurrences. */
export interface Renderings extends Readonly<Counts> {
  /** The target candidates that it is aligned with, the commonest first. */
  readonly aligned: ReadonlyMap<number, Readonly<Counts>>;
  /** The segments that hold both it and a target candidate, aligned or not. */
  together(candidate: number): number;
}

/** Inside a longer term a word is often rendered otherwise, as *heart* is by *cardiaque*, so such a use counts less. */
const NESTED_WEIGHT = 0.25;

export const weightOf = ({ uses, standalone }: Counts): number => standalone + NESTED_WEIGHT * (uses - standalone);

function countUses(uses: readonly Use[]): Counts {
  const standalone = uses.reduce((sum, use) => sum + Number(use.isStandalone), 0);
  return { uses: uses.length, standalone, segments: new Set(uses.map(({ segment }) => segment)).size };
}

/** Answers questions from segment evidence. Making one takes a pass over it, so keep it. */
export class SegmentIndex {
  readonly sides: Both<SideIndex>;

  constructor(readonly evidence: SegmentEvidence) {
    const { sides, occurrences, wordLinks } = evidence;
    this.sides = both((at) => new SideIndex(sides[at], occurrences[at], wordLinks[at].uses.length));
  }

  /** The number of segments. */
  get size(): number {
    return this.evidence.sides[0].starts.length - 1;
  }

  /** With `most`, an even sample of them. */
  usesOf(phrase: Phrase, most = Infinity): Use[] {
    const [[ours, theirs], { sides }] = [this.sides, this.evidence];
    const all = ours.usesOf(phrase);
    const step = Math.ceil(all.length / most);
    const uses = (step > 1 ? all.filter((_, at) => at % step === 0) : all).map((source) => {
      const segment = ours.segmentAt(source.start);
      const [target, isStandalone] = [counterpart(sides, segment, source), !ours.isNested(source)];
      if (target) return { segment, source, isStandalone, target, candidate: theirs.candidateAt(target) };
      const part = source.end - source.start === 1 ? sides[0].linkedParts[source.start] : NO_WORD;
      const candidate = part === NO_WORD ? undefined : theirs.candidateOf(part);
      const start = sides[1].starts[segment] + sides[0].firstLinks[source.start];
      const compound = candidate === undefined ? undefined : { start, end: start + 1 };
      return { segment, source, isStandalone: isStandalone && !compound, target: compound, candidate };
    });
    return poolUses(uses, sides, theirs);
  }

  /** It takes time in step with the phrase's frequency, and is not cached. */
  renderingsOf(phrase: Phrase): Renderings {
    const [uses, groups] = [this.usesOf(phrase), new Map<number, Use[]>()];
    for (const use of uses) {
      if (use.candidate !== undefined && !groups.get(use.candidate)?.push(use)) groups.set(use.candidate, [use]);
    }
    const aligned = Array.from(groups, ([candidate, own]) => [candidate, countUses(own)] as const);
    const counts = new Map(aligned.sort((a, b) => weightOf(b[1]) - weightOf(a[1])));
    let shared: Map<number, number> | undefined;
    return {
      ...countUses(uses),
      aligned: counts,
      together: (candidate) => {
        shared ??= this.countShared(uses);
        // A part of a compound is aligned where it does not occur as a candidate.
        return Math.max(shared.get(candidate) ?? 0, counts.get(candidate)?.segments ?? 0);
      },
    };
  }

  /** The segments that hold a target candidate. */
  segmentsWith(candidate: number): number {
    return this.sides[1].segmentsWith(candidate);
  }

  /** A source word's target words, each with its number of links, the commonest first. */
  linksOf(word: number): Map<number, number> {
    const { offsets, partners, counts } = this.evidence.wordLinks[0];
    const links = new Map<number, number>();
    for (let at = offsets[word]; at < offsets[word + 1]; at++) links.set(partners[at], counts[at]);
    return links;
  }

  private countShared(uses: readonly Use[]): Map<number, number> {
    const shared = new Map<number, number>();
    for (const segment of new Set(uses.map((use) => use.segment))) {
      for (const candidate of new Set(this.sides[1].candidatesIn(segment))) {
        shared.set(candidate, (shared.get(candidate) ?? 0) + 1);
      }
    }
    return shared;
  }
}
