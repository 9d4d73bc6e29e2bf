import { type ConcordanceLine, type Corpus, concordance, rangeAt, TAGS } from "@phrasalign/corpus";
import type { Model, SideName } from "@phrasalign/model";
import { candidateOf } from "./examples.js";

/** In tokens. Fewer after the copula name a class, and do not say what sets the term apart in it. */
const SHORTEST = 5;

/**
 * Whether a sentence begins with the term and goes on "is a …", or with a colon as in a glossary.
 * It goes by tags, so it needs no words of any language.
 */
function defines({ sentenceStarts, tags, forms, formIds }: Corpus, start: number, length: number): boolean {
  const sentence = rangeAt(sentenceStarts, start);
  const [first, end] = [sentenceStarts[sentence], sentenceStarts[sentence + 1]];
  const [tagAt, formAt] = [(at: number): string => TAGS[tags[at]], (at: number): string => forms[formIds[at]]];
  if (start > first + Number(tagAt(first) === "DET")) return false;
  let next = start + length;
  if (/^[(（]$/.test(formAt(next))) while (next < end && !/^[)）]$/.test(formAt(next++)));
  if (end - next <= SHORTEST || /^[?？]$/.test(formAt(end - 1))) return false;
  if (/^[:：]$/.test(formAt(next))) return start === first && ["DET", "NOUN", "ADJ"].includes(tagAt(next + 1));
  // Where there are no articles, "one kind of" serves.
  const isArticle = tagAt(next + 1) === "DET" || (tagAt(next + 1) === "NUM" && /^\p{Lo}/u.test(formAt(next + 1)));
  return tagAt(next) === "AUX" && isArticle;
}

/** Up to `size` sentences of the documents that may define a term, the most readable first. Most terms have none. */
export function definitionsOf(model: Model, side: SideName, term: string, size: number): ConcordanceLine[] {
  const candidate = candidateOf(model, side, term);
  if (candidate === undefined) return [];
  const { corpus, occurrences } = model.texts[side === "source" ? 0 : 1];
  const { offsets, starts, lengths } = occurrences;
  const places: number[] = [];
  for (let at = offsets[candidate]; at < offsets[candidate + 1]; at++) {
    if (defines(corpus, starts[at], lengths[at])) places.push(at);
  }
  const defining = {
    offsets: Uint32Array.of(0, places.length),
    starts: Uint32Array.from(places, (at) => starts[at]),
    lengths: Uint8Array.from(places, (at) => lengths[at]),
  };
  return concordance(corpus, defining, 0, size);
}
