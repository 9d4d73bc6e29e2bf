import type { Entry, EntrySegments, MarkedText, PairSegments, Translation } from "../types.js";

/** `in 14 of 15 segments`. */
export const describeShare = ({ count, of }: PairSegments): string =>
  `in ${count} of ${of} segment${of === 1 ? "" : "s"}`;

/** `Zwischenspeicher (14); Puffer (1)`. */
export const describeRenderings = ({ renderings }: EntrySegments): string =>
  renderings.map(({ target, count }) => `${target} (${count})`).join("; ");

/** `Clear the **cache** first.` */
export const describeMarked = ({ before, match, after }: MarkedText): string => `${before}**${match}**${after}`;

/** For a format that has only free notes. */
export function segmentNotes({ segments: all }: Entry, { segments }: Translation): string[] {
  if (!all || !segments) return [];
  const others = all.renderings.length > 1 ? [`Translators used: ${describeRenderings(all)}`] : [];
  return [`Translated so ${describeShare(segments)}`, ...others];
}
