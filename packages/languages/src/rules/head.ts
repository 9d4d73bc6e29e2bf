import type { Language } from "../seam/language.js";
import type { Corpus } from "../text/corpus.js";
import { TAG } from "../text/tags.js";

/** The token that heads a span. */
export function headOf({ wordIds, tags }: Corpus, start: number, end: number, language: Language): number {
  if (language.headFirst) return end - start > 1 && tags[start] === TAG.ADJ ? start + 1 : start;
  let head = start;
  while (head + 1 < end && wordIds[head + 1] >= 0) head++;
  return head;
}
