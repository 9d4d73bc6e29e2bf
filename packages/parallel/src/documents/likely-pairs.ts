import { groupBy } from "@phrasalign/corpus/spans";
import { GrowingArray } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import type { KeyedSides, SentenceKeys } from "./sentence-keys.js";

/** A key that more documents hold tells little, and would make the comparison quadratic. */
const MOST_DOCUMENTS = 200;
/** A document's second likeliest partner is tried too, if it is this close to the first. Manuals have near twins. */
const CLOSE = 0.8;

/** Each document's keys, with how many of its sentences hold each. */
function bagsOf(
  { starts, keys }: SentenceKeys,
  documentStarts: Uint32Array,
  keyCount: number,
): Record<"keys" | "counts" | "documents", Uint32Array> {
  const [own, counts, documents] = [new GrowingArray(), new GrowingArray(), new GrowingArray()];
  const tally = new Uint32Array(keyCount);
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const first = own.length;
    for (let at = starts[documentStarts[document]]; at < starts[documentStarts[document + 1]]; at++) {
      if (tally[keys[at]]++ === 0) own.push(keys[at]);
    }
    for (let at = first; at < own.length; at++) {
      counts.push(tally[own.items[at]]);
      documents.push(document);
      tally[own.items[at]] = 0;
    }
  }
  return { keys: own.toArray(), counts: counts.toArray(), documents: documents.toArray() };
}

/** Pairs of documents that are worth aligning: each with its nearest on the other side, by the cosine of their keys' tf-idf. */
export function likelyPairs({ sides, keyCount }: KeyedSides, documentStarts: Both<Uint32Array>): Both<number>[] {
  const sizes = both((side) => documentStarts[side].length - 1);
  const bags = both((side) => bagsOf(sides[side], documentStarts[side], keyCount));
  const holders = both((side) => groupBy(bags[side].keys, keyCount));
  const held = (side: number, key: number): number => holders[side].starts[key + 1] - holders[side].starts[key];
  const weights = both((side) => {
    const { keys, counts, documents } = bags[side];
    const squares = new Float64Array(sizes[side]);
    const raw = new Float64Array(keys.length).map((_, at) => {
      const rarity = Math.log(1 + (sizes[0] + sizes[1]) / (held(0, keys[at]) + held(1, keys[at])));
      const weight = (1 + Math.log(counts[at])) * rarity;
      squares[documents[at]] += weight * weight;
      return weight;
    });
    return raw.map((weight, at) => weight / Math.sqrt(squares[documents[at]]));
  });

  const nearest = both((side) => Array.from({ length: sizes[side] }, (): { other: number; cosine: number }[] => []));
  const offer = (best: { other: number; cosine: number }[], other: number, cosine: number): void => {
    if (best.length === 2 && cosine <= best[1].cosine) return;
    best.splice(best.length > 0 && cosine <= best[0].cosine ? 1 : 0, 0, { other, cosine });
    best.length = Math.min(best.length, 2);
  };
  const [cosines, met] = [new Float64Array(sizes[1]), [] as number[]];
  const { starts, members } = holders[1];
  for (let document = 0, at = 0; document < sizes[0]; document++) {
    for (; bags[0].documents[at] === document; at++) {
      const key = bags[0].keys[at];
      if (held(1, key) > MOST_DOCUMENTS) continue;
      for (let holder = starts[key]; holder < starts[key + 1]; holder++) {
        const other = bags[1].documents[members[holder]];
        if (cosines[other] === 0) met.push(other);
        cosines[other] += weights[0][at] * weights[1][members[holder]];
      }
    }
    for (const other of met.splice(0)) {
      offer(nearest[0][document], other, cosines[other]);
      offer(nearest[1][other], document, cosines[other]);
      cosines[other] = 0;
    }
  }

  const pairs = new Map<number, Both<number>>();
  for (const [side, lists] of nearest.entries()) {
    for (const [document, best] of lists.entries()) {
      const close = best.filter(({ cosine }) => cosine >= CLOSE * best[0].cosine).map(({ other }) => other);
      // Prose in two scripts may share no key, and then only a lone document can be the partner.
      for (const other of close.length === 0 && sizes[1 - side] === 1 ? [0] : close) {
        const pair = side === 0 ? ([document, other] as const) : ([other, document] as const);
        pairs.set(pair[0] * sizes[1] + pair[1], pair);
      }
    }
  }
  return [...pairs.values()];
}
