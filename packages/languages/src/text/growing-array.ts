/** A list of unsigned integers that grows by doubling, at four bytes an item. */
export class GrowingArray {
  items: Uint32Array;
  length = 0;

  constructor(expected = 0) {
    this.items = new Uint32Array(expected + 1024);
  }

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new Uint32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }

  toArray(): Uint32Array {
    return this.items.slice(0, this.length);
  }
}
