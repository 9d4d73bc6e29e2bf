import type { Occurrences } from "@phrasalign/corpus";
import { GrowingArray } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import type { LinkedWords, WordAlignment } from "../words/align-words.js";

/** All that segments tell of two sides' candidates, as plain data. `SegmentIndex` answers questions from it. */
export interface SegmentEvidence extends WordAlignment {
  /** Where each side's candidates occur in the segments, counted in the words of `sides`. */
  readonly occurrences: Both<Occurrences>;
}

function inWords({ tokens }: LinkedWords, all: Occurrences): Occurrences {
  /** By token: its word plus 1. */
  const places = new Uint32Array(tokens.reduce((most, token) => Math.max(most, token), 0) + 1);
  for (let word = 0; word < tokens.length; word++) places[tokens[word]] = word + 1;
  const [starts, lengths] = [new GrowingArray(), new Uint8Array(all.lengths.length)];
  const offsets = all.offsets.map((offset, candidate) => {
    const first = starts.length;
    for (let at = offset; at < all.offsets[candidate + 1]; at++) {
      let [start, last] = [0, 0];
      for (let token = all.starts[at]; token < all.starts[at] + all.lengths[at]; token++) {
        last = places[token] || last;
        start ||= last;
      }
      if (!start) continue;
      lengths[starts.length] = last - start + 1;
      starts.push(start - 1);
    }
    return first;
  });
  return { offsets, starts: starts.toArray(), lengths: lengths.slice(0, starts.length) };
}

/** `occurrences` are those of each side's candidates in its corpus. */
export function segmentEvidence(alignment: WordAlignment, occurrences: Both<Occurrences>): SegmentEvidence {
  return { ...alignment, occurrences: both((side) => inWords(alignment.sides[side], occurrences[side])) };
}

/** The same evidence, from target to source. Nothing is copied. */
export function reverseEvidence({ sides, wordLinks, occurrences }: SegmentEvidence): SegmentEvidence {
  const turned = <Value>([source, target]: Both<Value>): Both<Value> => [target, source];
  return { sides: turned(sides), wordLinks: turned(wordLinks), occurrences: turned(occurrences) };
}
