import type { Sides } from "@phrasalign/model";
import { type SegmentEvidence, SegmentIndex, weightOf } from "@phrasalign/parallel";

/** A term's translations, each with its count over that of the usual one. */
type Shares = Map<string, Map<string, number>>;

/** The usual translation is seen at least so often, and in so great a share of the term's uses. */
const USUAL = { count: 2, share: 0.3 };
/** Another one is seen at least so often. One that is a part of the usual one is mostly a slip of the alignment. */
const OTHER = { count: 2, share: 0.12, shareOfPart: 0.5 };

/** How translators rendered each term of a parallel text. */
export function usualTranslations(evidence: SegmentEvidence, { source, target: { candidates } }: Sides): Shares {
  const [index, labels]: [SegmentIndex, Shares] = [new SegmentIndex(evidence), new Map()];
  const holds = (all: number, some: number): boolean =>
    candidates[some].words.every((word) => candidates[all].words.includes(word));
  for (const [term, { text, frequency }] of source.candidates.entries()) {
    if (frequency < USUAL.count) continue;
    const renderings = index.renderingsOf(term);
    const [[usual, top] = []] = renderings.aligned;
    if (usual === undefined || !top || top.uses < USUAL.count || weightOf(top) < USUAL.share * weightOf(renderings))
      continue;
    const kept = [...renderings.aligned].filter(([target, counts]) => {
      const least = holds(usual, target) || holds(target, usual) ? OTHER.shareOfPart : OTHER.share;
      return counts.uses >= OTHER.count && weightOf(counts) >= least * weightOf(top);
    });
    labels.set(
      text,
      new Map(kept.map(([target, counts]) => [candidates[target].text, weightOf(counts) / weightOf(top)])),
    );
  }
  return labels;
}
