import { partsOf } from "@phrasalign/fused/training";
import { type Side, type Sides, termOf } from "@phrasalign/model";
import { type SegmentEvidence, SegmentIndex, weightOf } from "@phrasalign/parallel";

/** A term's translations, each with its count over that of the usual one. */
type Shares = Map<string, Map<string, number>>;

/** The usual translation is seen at least so often, and in so great a share of the term's uses. */
const USUAL = { count: 2, share: 0.3 };
/** Another one is seen at least so often. One that is a part of the usual one is mostly a slip of the alignment. */
const OTHER = { count: 2, share: 0.12, shareOfPart: 0.5 };

/** A term that has this share of a part's uses is that part's long form (*hard disk drive*), and may share its translation. */
const LONG_FORM = 0.4;

/** Translators drop a word that the sentence implies (*main toolbar* → *barre d'outils*), but a glossary must not. */
function withoutStumps(labels: Shares, source: Side): Shares {
  return new Map(
    Array.from(labels).flatMap(([text, shares]) => {
      const term = termOf(text, source);
      const parts = partsOf(term, source)
        .map((at) => source.candidates[at])
        .filter(({ frequency }) => term.frequency < LONG_FORM * frequency);
      const isStump = (target: string): boolean => parts.some((part) => labels.get(part.text)?.has(target));
      const kept = [...shares].filter(([target]) => !isStump(target));
      return kept.some(([, share]) => share === 1) ? [[text, new Map(kept)]] : [];
    }),
  );
}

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
  return withoutStumps(labels, source);
}
