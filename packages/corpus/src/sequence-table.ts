import { GrowingArray } from "@phrasalign/languages";

/** Numbers sequences of ids, as a trie in one hash table. The empty sequence is 0. Holds far more than a `Map` can. */
export class SequenceTable {
  private readonly prefixes = new GrowingArray();
  private readonly lastIds = new GrowingArray();
  private slots = new Uint32Array(1024);

  constructor() {
    this.prefixes.push(0);
    this.lastIds.push(0);
  }

  get size(): number {
    return this.prefixes.length;
  }

  /** The number of the sequence `prefix` followed by `id`. A new sequence gets the next free number. */
  extend(prefix: number, id: number): number {
    const slot = this.slotOf(prefix, id);
    if (this.slots[slot]) return this.slots[slot];
    const sequence = this.size;
    this.slots[slot] = sequence;
    this.prefixes.push(prefix);
    this.lastIds.push(id);
    if (2 * this.size > this.slots.length) {
      this.slots = new Uint32Array(2 * this.slots.length);
      for (let at = 1; at < this.size; at++)
        this.slots[this.slotOf(this.prefixes.items[at], this.lastIds.items[at])] = at;
    }
    return sequence;
  }

  idsOf(sequence: number): number[] {
    const ids: number[] = [];
    for (let at = sequence; at; at = this.prefixes.items[at]) ids.unshift(this.lastIds.items[at]);
    return ids;
  }

  private slotOf(prefix: number, id: number): number {
    const mask = this.slots.length - 1;
    const hash = Math.imul(Math.imul(prefix, 0x9e3779b1) ^ id, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const found = this.slots[slot];
      if (!found || (this.prefixes.items[found] === prefix && this.lastIds.items[found] === id)) return slot;
    }
  }
}
