import { type Corpus, GrowingArray, TAG } from "@phrasalign/languages";
import { type Both, both, type Segments } from "../segments.js";

/** A position inside a segment fits a byte, and the work on a segment grows with the square of its length. */
export const MOST_UNITS = 254;

/** What is aligned: content words, with each compound as its parts, and numbers and foreign words. */
export interface Units {
  /** A word's id, or for any other token the number of words plus its form's id. */
  readonly ids: Uint32Array;
  readonly tokens: Uint32Array;
  /** Each segment's first unit, then the number of units. */
  readonly starts: Uint32Array;
}

function write({ wordIds, formIds, tags, vocabulary }: Corpus, token: number, ids: GrowingArray): void {
  const word = wordIds[token];
  if (word < 0) {
    if (tags[token] === TAG.NUM || tags[token] === TAG.X) ids.push(vocabulary.lemmas.length + formIds[token]);
  } else if (vocabulary.parts[word].length < 2) ids.push(word);
  else for (const part of vocabulary.parts[word]) ids.push(part);
}

/** The units of those segments that have some on each side, and not too many. `kept` are those segments. */
export function unitsOf(corpora: Both<Corpus>, segments: Segments): { units: Both<Units>; kept: Segments } {
  const sides = both(() => ({ ids: new GrowingArray(), tokens: new GrowingArray(), starts: new GrowingArray() }));
  const kept = new GrowingArray();
  for (let segment = 0; segment < segments[0].starts.length; segment++) {
    const firsts = sides.map(({ ids, tokens }, side) => {
      const first = ids.length;
      for (let token = segments[side].starts[segment]; token < segments[side].ends[segment]; token++) {
        write(corpora[side], token, ids);
        while (tokens.length < ids.length) tokens.push(token);
      }
      return first;
    });
    const fits = sides.every(({ ids }, side) => ids.length > firsts[side] && ids.length <= firsts[side] + MOST_UNITS);
    if (fits) kept.push(segment);
    sides.forEach(({ ids, tokens, starts }, side) => {
      if (fits) starts.push(firsts[side]);
      else [ids.length, tokens.length] = [firsts[side], firsts[side]];
    });
  }
  const select = (all: Uint32Array): Uint32Array => kept.toArray().map((segment) => all[segment]);
  return {
    kept: both((side) => ({ starts: select(segments[side].starts), ends: select(segments[side].ends) })),
    units: both((side) => {
      const { ids, tokens, starts } = sides[side];
      starts.push(ids.length);
      return { ids: ids.toArray(), tokens: tokens.toArray(), starts: starts.toArray() };
    }),
  };
}
