import type { Corpus } from "@phrasalign/languages";
import { type Both, memorySentences, type Segments, segmentsOf } from "./segments.js";

export interface FoundSegments {
  readonly segments: Segments;
  /** How many of them come from memories. They are the first. */
  readonly fromMemories: number;
}

/** The segments of two corpora's memories. */
export function findSegments(corpora: Both<Corpus>): FoundSegments {
  const segments = segmentsOf(corpora, memorySentences(corpora));
  return { segments, fromMemories: segments[0].starts.length };
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** What was found, for the user. */
export function describeSegments({ fromMemories }: FoundSegments): string[] {
  return fromMemories > 0 ? [`Using ${counted(fromMemories, "segment")} of translation memory.`] : [];
}
