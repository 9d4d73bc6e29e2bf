import { type Both, both, type Sentences } from "../segments.js";
import type { KeyedSides } from "./sentence-keys.js";

/** The most sentences of one side that are aligned as one. */
export const MOST_MERGED = 3;
/** The chance that a sentence's key is in its translation, if the other document has that key at all. */
const KEPT = 0.6;
/** In sentences: how many without the key a short document is assumed to have besides. */
const SMOOTHING = 4;
/** The variance of a translation's log length is `floor` plus `perCharacter` over its length (after Gale and Church 1993). */
const VARIANCE = { floor: 0.012, perCharacter: 2 };
/** The least variance of the log lengths of a document's sentences. */
const LEAST_SPREAD = 0.15;
/** A free translation may have any length, so length never counts for less. */
const WORST_LENGTH = -4;

/**
 * The log odds that some sentences translate some others, against their being any of the two documents'. The odds come
 * from their lengths and their keys. A key that much of a document holds counts for little, so a common subject proves nothing.
 */
export class BeadScores {
  /** By key: what it adds when both sentences hold it. */
  private readonly gains: Float32Array;
  private readonly holders: Both<Uint32Array>;
  private readonly marks: Float32Array;
  private documents: Both<Sentences> = [
    [0, 0],
    [0, 0],
  ];
  /** By side, then by the count of merged sentences and their end: their log length, and their score if no key is shared. */
  private logLengths = both(() => new Float64Array());
  private bases = both(() => new Float64Array());
  private precisions = new Float64Array();

  /** `logRatio` is the usual log of a translation's length over its source's. */
  constructor(
    private readonly keyed: KeyedSides,
    private readonly logRatio: number,
  ) {
    [this.gains, this.marks] = both(() => new Float32Array(keyed.keyCount));
    this.holders = both(() => new Uint32Array(keyed.keyCount));
  }

  /** Rows and columns are then counted from these documents' starts. */
  open(documents: Both<Sentences>): void {
    const { gains, holders } = this;
    for (const side of [0, 1]) for (const key of this.keysOf(side, ...this.documents[side])) holders[side][key] = 0;
    this.documents = documents;
    for (const side of [0, 1]) for (const key of this.keysOf(side, ...documents[side])) holders[side][key]++;
    const sizes = both((side) => documents[side][1] - documents[side][0]);
    const chance = (side: number, key: number): number =>
      Math.min(KEPT, holders[side][key] / (sizes[side] + SMOOTHING));
    // A translation keeps no more uses of a key than the other document has. Each side gives half of the odds.
    const kept = (side: number, key: number): number =>
      Math.max(chance(1 - side, key), KEPT * Math.min(1, holders[1 - side][key] / holders[side][key]));
    const missed = (side: number, key: number): number =>
      Math.log((1 - kept(side, key)) / (1 - chance(1 - side, key))) / 2;
    const found = (side: number, key: number): number =>
      Math.log(kept(side, key) / chance(1 - side, key)) / 2 - missed(side, key);
    for (const key of this.keysOf(0, ...documents[0])) gains[key] = holders[1][key] && found(0, key) + found(1, key);

    [this.logLengths, this.bases] = both(() => both((side) => new Float64Array(MOST_MERGED * (sizes[side] + 1))));
    this.precisions = new Float64Array(this.bases[0].length);
    for (const side of [0, 1]) {
      const [[start], { characters }] = [documents[side], this.keyed.sides[side]];
      const logLength = (end: number, count: number): number =>
        Math.log(characters[start + end] - characters[start + end - count]) - side * this.logRatio;
      const singles = Array.from({ length: sizes[side] }, (_, at) => logLength(at + 1, 1));
      const mean = singles.reduce((sum, value) => sum + value, 0) / sizes[side];
      const spread = singles.reduce((sum, value) => sum + (value - mean) ** 2 / sizes[side], LEAST_SPREAD);
      const misses = singles.map((_, at) =>
        this.keysOf(side, start + at, start + at + 1).reduce((sum, key) => sum + missed(side, key), 0),
      );
      for (let end = 1; end <= sizes[side]; end++) {
        for (let count = 1, miss = 0; count <= Math.min(end, MOST_MERGED); count++) {
          const [at, length] = [end * MOST_MERGED + count - 1, logLength(end, count)];
          const variance = VARIANCE.floor + VARIANCE.perCharacter / Math.exp(length);
          const rarity = Math.min(1, (length - mean - Math.log(count)) ** 2 / (2 * spread));
          miss += misses[end - count];
          this.logLengths[side][at] = length;
          this.bases[side][at] = miss + (rarity + Math.log(spread / count / variance) / 2) / 2;
          if (side === 0) this.precisions[at] = 1 / (2 * variance);
        }
      }
    }
  }

  /** Writes what the keys of one source sentence add with each target sentence from `first` up to `end`. */
  shared(row: number, first: number, end: number, sums: Float32Array): void {
    const [{ marks }, { starts, keys }, base] = [this, this.keyed.sides[1], this.documents[1][0]];
    const own = this.keysOf(0, this.documents[0][0] + row, this.documents[0][0] + row + 1);
    for (const key of own) marks[key] = this.gains[key];
    for (let column = first, at = starts[base + first]; column < end; column++) {
      let sum = 0;
      for (const last = starts[base + column + 1]; at < last; at++) sum += marks[keys[at]];
      sums[column] = sum;
    }
    for (const key of own) marks[key] = 0;
  }

  /** The score, less shared keys, of the `height` sentences before `row` with the `width` before `column`. */
  base(row: number, height: number, column: number, width: number): number {
    const [ours, theirs] = [row * MOST_MERGED + height - 1, column * MOST_MERGED + width - 1];
    const gap = this.logLengths[0][ours] - this.logLengths[1][theirs];
    return this.bases[0][ours] + this.bases[1][theirs] + Math.max(WORST_LENGTH, -gap * gap * this.precisions[ours]);
  }

  private keysOf(side: number, start: number, end: number): Uint32Array {
    const { starts, keys } = this.keyed.sides[side];
    return keys.subarray(starts[start], starts[end]);
  }
}
