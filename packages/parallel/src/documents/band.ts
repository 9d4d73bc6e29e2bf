import type { Both, Sentences } from "../segments.js";
import type { SentenceKeys } from "./sentence-keys.js";

/** The cells that sentence alignment visits: after `row` source sentences, from `lows[row]` to `highs[row]` target ones. */
export interface Band {
  readonly lows: Int32Array;
  readonly highs: Int32Array;
}

/** Two documents with no more cells than this are searched whole. */
const SMALL = 1600;
/** A key that so few sentences hold, and as many on each side, pairs those sentences in turn. */
const MOST_USES = 3;
/** In sentences: the margin around the anchors' path, and the most that it grows to between two of them. */
const MARGIN = { least: 12, most: 300 };
/** Of n anchors in random order, about 2√n rise (Vershik and Kerov 1977). A translation has `beyondChance` √n, or this `share`. */
const RISING = { beyondChance: 3, share: 0.6 };
/** With fewer anchors a sentence, their order tells nothing, and documents must be `alike` in their number of sentences. */
const SPARSE = { anchors: 0.02, alike: 0.8 };

type Anchor = readonly [row: number, column: number];

function placesOf({ starts, keys }: SentenceKeys, [start, end]: Sentences): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (let sentence = start; sentence < end; sentence++) {
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      const own = places.get(keys[at]);
      if (!own) places.set(keys[at], [sentence - start]);
      else if (own.length <= MOST_USES) own.push(sentence - start);
    }
  }
  return places;
}

/** The longest chain of anchors that rises on both sides, by patience sorting. */
function risingChain(anchors: readonly Anchor[]): Anchor[] {
  const [tails, before] = [[] as number[], new Int32Array(anchors.length)];
  for (const [at, [, column]] of anchors.entries()) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (anchors[tails[middle]][1] < column) low = middle + 1;
      else high = middle;
    }
    [before[at], tails[low]] = [tails[low - 1] ?? -1, at];
  }
  const chain: Anchor[] = [];
  for (let at = tails.at(-1) ?? -1; at >= 0; at = before[at]) chain.push(anchors[at]);
  return chain.reverse();
}

/** Between two anchors, the sentences that one side lacks may lie anywhere. */
function bandAround(chain: readonly Anchor[], height: number, width: number): Band {
  const [lows, highs] = [new Int32Array(height + 1), new Int32Array(height + 1)];
  const corners: Anchor[] = [[0, 0], ...chain, [height, width]];
  for (let at = 1; at < corners.length; at++) {
    const [[top, left], [bottom, right]] = [corners[at - 1], corners[at]];
    const margin = MARGIN.least + Math.sqrt(bottom - top);
    for (let row = top; row <= bottom; row++) {
      const ways = [Math.min(right, left + row - top), Math.max(left, right - (bottom - row))];
      const middle = left + ((right - left) * (row - top)) / (bottom - top || 1);
      lows[row] = Math.max(0, Math.max(Math.min(...ways), middle - MARGIN.most) - margin);
      highs[row] = Math.min(width, Math.min(Math.max(...ways), middle + MARGIN.most) + margin);
    }
  }
  [lows[0], highs[height]] = [0, width];
  for (let row = 0; row < height; row++) highs[row] = Math.max(highs[row], lows[row + 1]);
  return { lows, highs };
}

/** Where the sentences of two documents may be aligned. There is no band if their rare keys come in unrelated orders. */
export function bandOf(sides: Both<SentenceKeys>, documents: Both<Sentences>): Band | undefined {
  const [height, width] = documents.map(([start, end]) => end - start);
  if (height * width <= SMALL)
    return { lows: new Int32Array(height + 1), highs: new Int32Array(height + 1).fill(width) };
  const [ours, theirs] = documents.map((document, side) => placesOf(sides[side], document));
  const anchors = new Map<number, Anchor>();
  for (const [key, rows] of ours) {
    const columns = theirs.get(key);
    if (rows.length > MOST_USES || columns?.length !== rows.length) continue;
    for (const [at, row] of rows.entries()) anchors.set(row * width + columns[at], [row, columns[at]]);
  }
  // Of one row's anchors, the chain can then take only one.
  const chain = risingChain([...anchors.values()].sort((a, b) => a[0] - b[0] || b[1] - a[1]));
  const [least, most] = [Math.min(height, width), Math.max(height, width)];
  const isRising = chain.length > Math.min(RISING.beyondChance * Math.sqrt(anchors.size), RISING.share * anchors.size);
  if (isRising && chain.length > 1) return bandAround(chain, height, width);
  return anchors.size < SPARSE.anchors * least + 2 && least >= SPARSE.alike * most
    ? bandAround([], height, width)
    : undefined;
}
