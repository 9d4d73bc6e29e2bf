import { type ConcordanceLine, type Corpus, markedLine } from "@phrasalign/corpus";
import { type Both, both } from "../segments.js";
import type { Stretch } from "./counterpart.js";
import type { SegmentEvidence } from "./segment-evidence.js";
import type { Use } from "./use.js";

/** In tokens: enough to show a term's use, and short enough to read beside its translation. */
const BEST_LENGTH = 15;

/** Up to `count` segments with both terms marked, of uses that have a translation. Those where the source stands alone come first. */
export function segmentExamples(
  { sides }: SegmentEvidence,
  corpora: Both<Corpus>,
  uses: readonly Use[],
  count: number,
): Both<ConcordanceLine>[] {
  const { starts, ends } = sides[0].spans;
  const cost = ({ segment }: Use): number => Math.abs(Math.log((ends[segment] - starts[segment]) / BEST_LENGTH));
  const examples = new Map<number, Both<ConcordanceLine>>();
  for (const { segment, source, target } of uses.toSorted(
    (a, b) => +b.isStandalone - +a.isStandalone || cost(a) - cost(b),
  )) {
    if (examples.size >= count) break;
    if (!target || examples.has(segment)) continue;
    const stretches: Both<Stretch> = [source, target];
    examples.set(
      segment,
      both((side) => {
        const [{ spans, tokens }, { start, end }] = [sides[side], stretches[side]];
        return markedLine(
          corpora[side],
          [spans.starts[segment], spans.ends[segment]],
          [tokens[start], tokens[end - 1] + 1],
        );
      }),
    );
  }
  return [...examples.values()];
}
