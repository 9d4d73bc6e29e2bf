import { groupBy } from "@phrasalign/corpus/spans";
import { GrowingArray } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import type { Stems } from "./stems.js";

/** A pair is kept if it meets in this share of its rarer word's uses. That bounds the table by the vocabularies. */
const LEAST_SHARE = 0.03;
/** Two words that are spelled alike start as if they had been aligned so often. */
const COGNATE_COUNT = 1;
/** Added to each word's count, so that a rare word does not collect all that is left over (Moore 2004). */
const SMOOTHING = 1;
/** About what a count loses, as under variational Bayes (Riley and Gildea 2012). It favours few translations. */
const DISCOUNT = 0.5;

const EMPTY = 0;

/** How often each source unit is aligned with each target unit. Each source unit has a small hash table of its own. */
export class PairTable {
  /** By slot. Those of a pair that is not kept stay 0. */
  readonly weights: Float32Array;
  readonly counts: Float32Array;
  /** By id: what turns a weight into a probability, given that unit. */
  readonly scales: Both<Float32Array>;
  /** By id: its share of its side's units. */
  readonly shares: Both<Float32Array>;
  /** By id: its occurrences. */
  readonly uses: Both<Float32Array>;
  private readonly rows: Uint32Array;
  /** The target's id plus 1. */
  private readonly keys: Uint32Array;

  /** Starts from how often the two units share a segment, against how often each occurs. */
  constructor(private readonly units: Both<Stems>) {
    const [source, target] = units;
    const uses = both((side) => {
      const counts = new Float32Array(units[side].spellings.length);
      for (const id of units[side].ids) counts[id]++;
      return counts;
    });
    this.uses = uses;
    const segmentOf = new Uint32Array(source.ids.length);
    for (let at = 1; at < source.starts.length; at++) segmentOf.fill(at - 1, source.starts[at - 1], source.starts[at]);
    const { starts, members } = groupBy(source.ids, uses[0].length);
    const [keys, meetings, met] = [new GrowingArray(), new GrowingArray(), new Uint32Array(uses[1].length)];
    const others: number[] = [];
    this.rows = new Uint32Array(starts.length);
    for (let id = 0; id < uses[0].length; id++) {
      for (let use = starts[id], last = -1; use < starts[id + 1]; use++) {
        const segment = segmentOf[members[use]];
        if (segment === last) continue;
        last = segment;
        for (let at = target.starts[segment], end = target.starts[segment + 1]; at < end; at++) {
          if (met[target.ids[at]]++ === 0) others.push(target.ids[at]);
        }
      }
      const kept = others.filter((other) => met[other] >= LEAST_SHARE * Math.min(uses[0][id], uses[1][other]));
      // A power of two with room to spare, so that a search soon meets an empty slot.
      const size = 2 ** Math.ceil(Math.log2(1.3 * kept.length + 1));
      for (let slot = 0; slot < size; slot++) for (const list of [keys, meetings]) list.push(EMPTY);
      this.rows[id + 1] = keys.length;
      for (const other of kept) {
        const slot = probe(keys.items, this.rows[id], size - 1, other);
        keys.items[slot] = other + 1;
        meetings.items[slot] = met[other];
      }
      for (const other of others.splice(0)) met[other] = 0;
    }
    this.keys = keys.toArray();
    [this.weights, this.counts] = both(() => new Float32Array(keys.length));
    this.scales = both((side) => new Float32Array(uses[side].length));
    this.shares = both((side) => uses[side].map((count) => count / units[side].ids.length));
    this.forEach((slot, id, other) => {
      const [count, most] = [meetings.items[slot], Math.max(uses[0][id], uses[1][other])];
      this.counts[slot] = Math.min(count, most) ** 2 / most;
    });
    this.update();
  }

  /** Writes the slots of a source unit with each of some target units. */
  findSlots(id: number, others: Uint32Array, slots: Uint32Array, first: number): void {
    const [start, mask] = [this.rows[id], this.rows[id + 1] - this.rows[id] - 1];
    for (let at = 0; at < others.length; at++) slots[first + at] = probe(this.keys, start, mask, others[at]);
  }

  /** Makes the counts the new weights, and clears them. */
  update(): void {
    const { weights, counts, scales, units } = this;
    for (const totals of scales) totals.fill(SMOOTHING);
    this.forEach((slot, id, other) => {
      const count = counts[slot] + (units[0].spellings[id] === units[1].spellings[other] ? COGNATE_COUNT : 0);
      weights[slot] = (count * count) / (count + DISCOUNT);
      scales[0][id] += count;
      scales[1][other] += count;
    });
    for (const totals of scales) totals.set(totals.map((total) => 1 / total));
    counts.fill(0);
  }

  private forEach(visit: (slot: number, id: number, other: number) => void): void {
    const { rows, keys } = this;
    for (let id = 0, slot = 0; id + 1 < rows.length; id++) {
      for (; slot < rows[id + 1]; slot++) if (keys[slot] !== EMPTY) visit(slot, id, keys[slot] - 1);
    }
  }
}

/** The slot that holds `id`, or the empty one where it belongs. */
function probe(keys: Uint32Array, start: number, mask: number, id: number): number {
  let at = (Math.imul(id, 0x9e3779b1) >>> 12) & mask;
  while (keys[start + at] !== EMPTY && keys[start + at] !== id + 1) at = (at + 1) & mask;
  return start + at;
}
