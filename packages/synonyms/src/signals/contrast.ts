import { rangeAt } from "@phrasalign/corpus";
import { isContent, TAG } from "@phrasalign/languages";
import type { Text } from "@phrasalign/model";
import type { Signal } from "./signal.js";

/** In tokens between the two. */
const GAPS = { list: 3, sentence: 15, passage: 150 };
/** So many of the rarer term's uses are looked at. */
const MOST_USES = 100;
const KINDS = ["adjoining", "listed", "bracketed", "sentence", "passage"] as const;
type Meetings = Record<(typeof KINDS)[number], number>;

/** How two terms meet when these tokens part them. */
function kindOf({ corpus: { tags, forms, formIds } }: Text, start: number, end: number): keyof Meetings | undefined {
  if (end <= start) return "adjoining";
  if (end - start > GAPS.list)
    return end - start <= GAPS.sentence ? "sentence" : end - start <= GAPS.passage ? "passage" : undefined;
  const between = Array.from(formIds.subarray(start, end), (form) => forms[form]).join("");
  if (/^[(（]/.test(between)) return "bracketed";
  const own = tags.subarray(start, end);
  if (own.includes(TAG.CCONJ) || /[,/、，]/.test(between)) return "listed";
  return own.some(isContent) ? "sentence" : "adjoining";
}

/** Of the rarer term's uses, the share that meet the other in each way. Few uses count for less. */
function meetings(text: Text, first: number | undefined, second: number | undefined): Meetings {
  const shares = { adjoining: 0, listed: 0, bracketed: 0, sentence: 0, passage: 0 };
  if (first === undefined || second === undefined) return shares;
  const { offsets, starts, lengths } = text.occurrences;
  const usesOf = (candidate: number): number => offsets[candidate + 1] - offsets[candidate];
  const [rare, common] = usesOf(first) <= usesOf(second) ? [first, second] : [second, first];
  const theirs = starts.subarray(offsets[common], offsets[common + 1]);
  const step = Math.ceil(usesOf(rare) / MOST_USES);
  for (let use = offsets[rare]; use < offsets[rare + 1]; use += step) {
    const before = offsets[common] + rangeAt(theirs, starts[use]);
    for (let other = before; other < Math.min(before + 2, offsets[common + 1]); other++) {
      const [earlier, later] = starts[other] < starts[use] ? [other, use] : [use, other];
      const kind = kindOf(text, starts[earlier] + lengths[earlier], starts[later]);
      if (kind) shares[kind] += 1 / (usesOf(rare) / step + 2);
    }
  }
  return shares;
}

/**
 * A writer lists siblings and opposites side by side (*onshore and offshore*), and seldom synonyms (Justeson and Katz 1991;
 * Lin et al. 2003). Those meet in brackets, or not at all.
 */
export const contrast: Signal = ({ term, answer, dropped, added }, { text }) => {
  const whole = meetings(text, term.candidate, answer.candidate);
  const ofWords = dropped.flatMap((ours) => added.map((theirs) => meetings(text, ours.candidate, theirs.candidate)));
  const measures: Record<string, number> = {};
  for (const kind of KINDS) {
    measures[kind] = Math.sqrt(whole[kind]);
    measures[`words ${kind}`] = Math.sqrt(Math.max(0, ...ofWords.map((shares) => shares[kind])));
  }
  return measures;
};
