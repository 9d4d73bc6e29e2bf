import type { Language } from "../seam/language.js";
import type { Corpus } from "../text/corpus.js";
import { isContent, isNoun, TAG } from "../text/tags.js";

/** The token that heads a span. */
export function headOf({ wordIds, tags }: Corpus, start: number, end: number, language: Language): number {
  let head = start;
  if (language.headFirst)
    return end - start > 1 && (tags[start] === TAG.ADJ || !isContent(tags[start])) ? start + 1 : start;
  for (let token = start + 1; token < end && tags[token] !== TAG.ADP; token++) {
    if (language.complementCase === "Gen" && isNoun(tags[head])) break;
    if (isContent(tags[token])) head = token;
    else if (wordIds[token] < 0 && tags[token] !== TAG.CCONJ && tags[token] !== TAG.PUNCT) break;
  }
  return head;
}
