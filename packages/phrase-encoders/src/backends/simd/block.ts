import type { Heap, Rounded } from "@phrasalign/numeric/tensor";
import type { tf } from "../tf.js";

/** Entries that are computed when they are first needed. */
export interface Deferred {
  write(address: number): void;
  /** Lets go of what they are computed from. It is called once. */
  release(): void;
}

/** A tensor's data in the heap, in the form that the stock kernels read too. Booleans are held as floats. */
export class Block {
  refCount = 1;
  /** The data as the right side of a product, by its number of lines; negative if they are columns. */
  rounded: Map<number, Rounded> | undefined;
  private start: number | undefined;

  constructor(
    private readonly heap: Heap,
    readonly length: number,
    readonly dtype: tf.DataType,
    public deferred?: Deferred,
  ) {}

  get address(): number {
    if (this.start === undefined) {
      this.start = this.heap.allocate(this.length);
      this.deferred?.write(this.start);
      this.deferred?.release();
      this.deferred = undefined;
    }
    return this.start;
  }

  get values(): Float32Array | Int32Array {
    const { heap, address, length } = this;
    return this.dtype === "int32" ? heap.integers(address, length) : heap.floats(address, length);
  }

  free(): void {
    this.deferred?.release();
    if (this.start !== undefined) this.heap.free(this.start, this.length);
    this.forgetRounded();
  }

  forgetRounded(): void {
    for (const { address, length } of this.rounded?.values() ?? []) this.heap.free(address, length);
    this.rounded = undefined;
  }
}
