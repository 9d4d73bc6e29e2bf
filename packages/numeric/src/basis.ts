import { createMatrix, type Matrix } from "./matrix.js";
import type { Scratch } from "./scratch.js";

/** Float64 vectors that lie one after the other in scratch memory, from element `start` on. */
export class Basis {
  constructor(
    private readonly scratch: Scratch<never>,
    readonly start: number,
    readonly count: number,
    readonly length: number,
  ) {}

  /** The element of scratch memory that holds one component of one vector. */
  at(vector: number, component: number): number {
    return this.start + vector * this.length + component;
  }

  /** Takes the rows of a matrix as the vectors. Throws a `RangeError` on NaN or infinity. */
  load({ data }: Matrix): void {
    if (!data.every(Number.isFinite)) throw new RangeError("A matrix that holds NaN or infinity cannot be decomposed.");
    this.scratch.f64.set(data, this.start);
  }

  /**
   * Replaces a vector x, from component `from` on, by the v for which (I − v·vᵀ)·x is zero after its first entry
   * (Householder 1958), and returns that entry.
   */
  makeReflector(vector: number, from: number): number {
    const { kernels, f64 } = this.scratch;
    const head = this.at(vector, from);
    const end = this.at(vector + 1, 0);
    const norm = Math.sqrt(kernels.dot(head, head, end - head));
    // Far below any float32 input, and far above where squares lose digits to underflow.
    if (norm < 1e-100) {
      f64.fill(0, head, end);
      return 0;
    }
    const image = f64[head] > 0 ? -norm : norm;
    f64[head] -= image;
    const scale = 1 / Math.sqrt(norm * Math.abs(f64[head]));
    for (let i = head; i < end; i++) f64[i] *= scale;
    return image;
  }

  /** Applies the reflector at element `reflector` to the vectors from `first` on, in the components from `from` on. */
  reflect(reflector: number, first: number, from: number): void {
    const { kernels } = this.scratch;
    const length = this.length - from;
    for (let vector = first; vector < this.count; vector++) {
      const target = this.at(vector, from);
      kernels.addScaled(target, reflector, length, -kernels.dot(reflector, target, length));
    }
  }

  /** Becomes the columns of the product of `reflectors`, the j-th of which starts at component j + `shift`. */
  accumulate(reflectors: Basis, shift: number): void {
    const { f64 } = this.scratch;
    f64.fill(0, this.start, this.at(this.count, 0));
    for (let i = 0; i < this.count; i++) f64[this.at(i, i)] = 1;
    for (let from = this.count - 1; from >= shift; from--) this.reflect(reflectors.at(from - shift, from), from, from);
  }

  /** Replaces vectors x and y by cos·x + sin·y and cos·y − sin·x. */
  rotate(x: number, y: number, { cos, sin }: Rotation): void {
    this.scratch.kernels.rotate(this.at(x, 0), this.at(y, 0), this.length, cos, sin);
  }

  /** A matrix whose columns are the vectors in the given order. */
  toColumns(order: readonly number[]): Matrix {
    const { f64 } = this.scratch;
    const result = createMatrix(this.length, this.count);
    order.forEach((vector, column) => {
      for (let i = 0; i < this.length; i++) result.data[i * this.count + column] = f64[this.at(vector, i)];
    });
    return result;
  }
}

/** A plane rotation, and the length of the vector that it was made from. */
export interface Rotation {
  readonly cos: number;
  readonly sin: number;
  readonly radius: number;
}

/** The rotation that takes (x, y) to (radius, 0) (Givens 1958). */
export function rotationOf(x: number, y: number): Rotation {
  const radius = Math.sqrt(x * x + y * y);
  return radius < 1e-150 ? { cos: 1, sin: 0, radius: x } : { cos: x / radius, sin: y / radius, radius };
}
