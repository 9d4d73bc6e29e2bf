import { type Corpus, GrowingArray } from "@phrasalign/languages";

export type Both<Value> = readonly [source: Value, target: Value];

export const both = <Value>(make: (side: 0 | 1) => Value): Both<Value> => [make(0), make(1)];

/** Stretches of a corpus's tokens. */
export interface Spans {
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

/** Texts with their translations: segment n is span n of each side. No two spans of a side overlap. */
export type Segments = Both<Spans>;

/** Sentences from `start` up to `end`. */
export type Sentences = readonly [start: number, end: number];

/** FNV-1a over the forms' ids. */
function hashOf({ formIds, sentenceStarts }: Corpus, [start, end]: Sentences): number {
  let hash = 0x811c9dc5;
  for (let token = sentenceStarts[start]; token < sentenceStarts[end]; token++)
    hash = Math.imul(hash ^ formIds[token], 0x01000193);
  return hash >>> 0;
}

/** A pair that comes again, as in two exports of one memory, counts once. */
export function segmentsOf(corpora: Both<Corpus>, ...lists: Iterable<Both<Sentences>>[]): Segments {
  const spans = both(() => ({ starts: new GrowingArray(), ends: new GrowingArray() }));
  const seen = new Set<number>();
  for (const pairs of lists)
    for (const pair of pairs) {
      const key = hashOf(corpora[0], pair[0]) * 2 ** 21 + (hashOf(corpora[1], pair[1]) >>> 11);
      if (seen.size === seen.add(key).size) continue;
      pair.forEach(([start, end], side) => {
        spans[side].starts.push(corpora[side].sentenceStarts[start]);
        spans[side].ends.push(corpora[side].sentenceStarts[end]);
      });
    }
  return both((side) => ({ starts: spans[side].starts.toArray(), ends: spans[side].ends.toArray() }));
}

/** The sentences of each segment of the memories that both corpora still hold. */
export function* memorySentences(corpora: Both<Corpus>): Generator<Both<Sentences>> {
  const ids = both((side) => corpora[side].segmentIds ?? new Uint32Array());
  const next = [0, 0];
  while (ids.every((own, side) => next[side] < own.length)) {
    const id = Math.min(ids[0][next[0]], ids[1][next[1]]);
    const pair = both((side): Sentences => {
      const start = next[side];
      while (ids[side][next[side]] === id) next[side]++;
      return [start, next[side]];
    });
    if (pair.every(([start, end]) => end > start)) yield pair;
  }
}
