import { groupBy } from "@phrasalign/corpus/spans";
import { type Corpus, GrowingArray } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import { UNLINKED } from "./align-units.js";
import type { Units } from "./units.js";

/**
 * How often each word of one side is linked with each of the other. Word w's partners are from `offsets[w]` up to
 * `offsets[w + 1]`, commonest first. A compound counts both whole and as its parts.
 */
export interface WordLinks {
  readonly offsets: Uint32Array;
  readonly partners: Uint32Array;
  readonly counts: Uint32Array;
  /** Each word's occurrences in the segments. */
  readonly uses: Uint32Array;
}

function tabulate(words: Uint32Array, others: Uint32Array, uses: Uint32Array, otherSize: number): WordLinks {
  const { starts, members } = groupBy(words, uses.length);
  const [partners, counts, tally] = [new GrowingArray(), new GrowingArray(), new Uint32Array(otherSize)];
  const offsets = starts.map((start, word) => {
    const [first, found] = [partners.length, [] as number[]];
    for (let at = start; at < starts[word + 1]; at++)
      if (tally[others[members[at]]]++ === 0) found.push(others[members[at]]);
    for (const other of found.sort((a, b) => tally[b] - tally[a])) {
      partners.push(other);
      counts.push(tally[other]);
      tally[other] = 0;
    }
    return first;
  });
  return { offsets, partners: partners.toArray(), counts: counts.toArray(), uses };
}

export function countLinks(corpora: Both<Corpus>, units: Both<Units>, partners: Both<Uint8Array>): Both<WordLinks> {
  const uses = both((side) => new Uint32Array(corpora[side].vocabulary.lemmas.length));
  const pairs = both((side) => new GrowingArray(units[side].ids.length));
  const wordsOf = (side: number, unit: number): number[] => {
    const [part, whole] = [units[side].ids[unit], corpora[side].wordIds[units[side].tokens[unit]]];
    return whole < 0 ? [] : part === whole ? [whole] : [part, whole];
  };
  /** The pairs of this segment that hold a compound, which each of its parts would count again. */
  const counted = new Set<string>();
  function add(ours: number, theirs: number): void {
    const [sources, targets] = [wordsOf(0, ours), wordsOf(1, theirs)];
    for (const source of sources) {
      for (const target of targets) {
        if (sources.length + targets.length > 2) {
          const key = `${units[0].tokens[ours]} ${units[1].tokens[theirs]} ${source} ${target}`;
          if (counted.size === counted.add(key).size) continue;
        }
        pairs[0].push(source);
        pairs[1].push(target);
      }
    }
  }
  for (let segment = 0; segment + 1 < units[0].starts.length; segment++) {
    if (counted.size > 0) counted.clear();
    for (const [side, { starts, tokens }] of units.entries()) {
      for (let unit = starts[segment]; unit < starts[segment + 1]; unit++) {
        const [word, compound] = wordsOf(side, unit);
        if (word !== undefined) uses[side][word]++;
        if (compound !== undefined && tokens[unit] !== tokens[unit - 1]) uses[side][compound]++;
        if (partners[side][unit] === UNLINKED) continue;
        const partner = units[1 - side].starts[segment] + partners[side][unit];
        if (side === 0) add(unit, partner);
        else if (starts[segment] + partners[0][partner] !== unit || partners[0][partner] === UNLINKED)
          add(partner, unit);
      }
    }
  }
  const lists = both((side) => pairs[side].items.subarray(0, pairs[side].length));
  return both((side) => tabulate(lists[side], lists[1 - side], uses[side], uses[1 - side].length));
}
