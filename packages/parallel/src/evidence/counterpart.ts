import type { Both } from "../segments.js";
import { UNLINKED } from "../words/align-units.js";
import { GAP, type LinkedWords } from "../words/align-words.js";

/** Words of one side, from `start` up to `end`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/**
 * The words that translate a stretch of a segment and nothing else (Koehn, Och and Marcu 2003), if there are such.
 * A word of the stretch that has no link is taken to be an unlinked word next to them.
 */
export function counterpart(
  [own, other]: Both<LinkedWords>,
  segment: number,
  { start, end }: Stretch,
): Stretch | undefined {
  const [base, otherBase] = [own.starts[segment], other.starts[segment]];
  let [from, to, unlinked] = [Infinity, 0, 0];
  for (let word = start; word < end; word++) {
    if (own.firstLinks[word] === UNLINKED) unlinked++;
    else {
      from = Math.min(from, otherBase + own.firstLinks[word]);
      to = Math.max(to, otherBase + own.lastLinks[word] + 1);
    }
  }
  if (to === 0) return undefined;
  for (let word = from; word < to; word++) {
    if (word > from && other.gaps[word] === GAP.punctuation) return undefined;
    if (other.firstLinks[word] === UNLINKED) unlinked--;
    else if (base + other.firstLinks[word] < start || base + other.lastLinks[word] >= end) return undefined;
  }
  for (; unlinked > 0; unlinked--) {
    if (other.gaps[to] === GAP.linking && other.firstLinks[to] === UNLINKED) to++;
    else if (other.gaps[from] === GAP.linking && other.firstLinks[from - 1] === UNLINKED) from--;
    else break;
  }
  return { start: from, end: to };
}
