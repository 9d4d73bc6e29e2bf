import { sparseFrom } from "@phrasalign/numeric";
import type { SegmentEvidence } from "@phrasalign/parallel";
import { defineStage } from "@phrasalign/pipeline";
import { cellsOf } from "../tables/cells.js";
import type { Lexicon } from "./induce-lexicon.js";

/** All the other signals together count as so many aligned uses. One alignment may be a slip, and three hardly are. */
const OTHER_SIGNALS = 2;
/** Weaker links would only slow a search. */
const LEAST_LINK = 1e-3;

/** The links, moved toward how translators rendered each word. Words too rare for the other signals get links too. */
function withSegments({
  lexicon,
  links: [ours, theirs],
}: {
  lexicon: Lexicon;
  links: SegmentEvidence["wordLinks"];
}): Lexicon {
  const rows = Array.from(ours.uses, (uses, word) => {
    const cells = cellsOf(lexicon.links, word);
    if (uses === 0) return [...cells];
    const total = uses + OTHER_SIGNALS;
    for (const [target, link] of cells) cells.set(target, (link * OTHER_SIGNALS) / total);
    for (let at = ours.offsets[word]; at < ours.offsets[word + 1]; at++) {
      cells.set(ours.partners[at], (cells.get(ours.partners[at]) ?? 0) + Math.min(ours.counts[at], uses) / total);
    }
    return [...cells].filter(([, link]) => link >= LEAST_LINK);
  });
  return { ...lexicon, links: sparseFrom(rows, theirs.uses.length) };
}

export const SEGMENT_LINKS = defineStage(import.meta.url, "segmentLinks", withSegments);
