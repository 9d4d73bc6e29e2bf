import { type Factor, multiplyExact, multiplyRounded, roundFactor } from "@phrasalign/numeric/tensor";
import { tf } from "../tf.js";
import type { Deferred } from "./block.js";
import { ARITHMETIC } from "./elementwise.js";
import type { Kernels } from "./kernel.js";
import { concat } from "./layout.js";
import type { Placed, SimdBackend } from "./simd-backend.js";

/** A product is rounded to 16 bits from this many multiplications, unless it is so thin that rounding costs more. */
const LARGE = 2 ** 20;
const THIN = 16;

function factorOf(backend: SimdBackend, x: tf.TensorInfo, depthMajor: boolean): Factor {
  const [rows, columns] = x.shape.slice(-2);
  const [lines, depth] = depthMajor ? [columns, rows] : [rows, columns];
  return { address: backend.addressOf(x), lines, depth, depthMajor };
}

/** `weights` is the tensor of the right side, if that may be used again. It then meets `lines` left lines in all. */
function multiply(
  backend: SimdBackend,
  out: number,
  left: Factor,
  right: Factor,
  weights?: tf.TensorInfo,
  lines: number = left.lines,
): void {
  const { heap, exact } = backend;
  if (exact || lines * right.lines * right.depth < LARGE || Math.min(right.lines, right.depth) < THIN) {
    multiplyExact(heap, out, left, right);
    return;
  }
  const roundedLeft = roundFactor(heap, left, "left");
  const roundedRight = weights ? backend.roundedRight(weights, right) : roundFactor(heap, right, "right");
  multiplyRounded(heap, out, roundedLeft, roundedRight);
  heap.free(roundedLeft.address, roundedLeft.length);
  if (!weights) heap.free(roundedRight.address, roundedRight.length);
}

/** Multiplies a few rows at a time by the same weights, `rows` in all. */
export function multiplierBy(
  backend: SimdBackend,
  weights: tf.TensorInfo,
  { transposed, rows }: { transposed: boolean; rows: number },
): (out: number, part: Placed) => void {
  const right = factorOf(backend, weights, !transposed);
  return (out, { address, shape: [lines, depth] }) =>
    multiply(backend, out, { address, lines, depth, depthMajor: false }, right, weights, rows);
}

/**
 * The sum of leftᵀ·right over pairs, as the gradient of recurrent weights is over a sequence. With the pairs stacked it
 * is one product, and no step writes or adds a matrix as large as the weights.
 */
class ProductSum implements Deferred {
  constructor(
    private readonly backend: SimdBackend,
    readonly lefts: readonly tf.TensorInfo[],
    readonly rights: readonly tf.TensorInfo[],
  ) {
    for (const { dataId } of [...lefts, ...rights]) backend.incRef(dataId);
  }

  /** Whether the tensors have its shape, which a reshape may have changed. */
  fits(...tensors: tf.TensorInfo[]): boolean {
    return tensors.every(({ shape }) => tf.util.arraysEqual(shape, [this.lefts[0].shape[1], this.rights[0].shape[1]]));
  }

  write(address: number): void {
    const { backend } = this;
    const [left, right] = [this.lefts, this.rights].map((parts) => concat(backend, parts, 0) as Placed);
    multiply(backend, address, factorOf(backend, left, true), factorOf(backend, right, true));
    for (const stack of [left, right]) backend.disposeIntermediateTensorInfo(stack);
  }

  release(): void {
    for (const { dataId } of [...this.lefts, ...this.rights]) {
      if (this.backend.disposeData(dataId)) tf.engine().removeDataId(dataId, this.backend);
    }
  }
}

/** The matrix product and the sum, which take only float32. */
export const PRODUCTS: Kernels = {
  BatchMatMul(backend, { a, b }, { transposeA, transposeB }: tf.BatchMatMulAttrs) {
    if (a.shape.length < 2 || b.shape.length < 2) return undefined;
    const [left, right] = [factorOf(backend, a, transposeA), factorOf(backend, b, !transposeB)];
    const batch = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
    const count = tf.util.sizeFromShape(batch);
    const [lefts, rights] = [a, b].map(({ shape }) => tf.util.sizeFromShape(shape.slice(0, -2)));
    if (left.depth !== right.depth || [lefts, rights].some((size) => size !== 1 && size !== count)) return undefined;
    const isShallow = right.depth * (left.lines + right.lines) < left.lines * right.lines;
    if (transposeA && !transposeB && batch.length === 0 && isShallow) {
      // The inputs may be variables, which would point to other data by the time of the product.
      const [lefts, rights] = [a, b].map(({ dataId, shape, dtype }) => [{ dataId, shape, dtype }]);
      return backend.defer([left.lines, right.lines], new ProductSum(backend, lefts, rights));
    }
    const out = backend.create([...batch, left.lines, right.lines]);

    if (rights > 1 || (lefts > 1 && transposeA)) {
      const [aStep, bStep] = [lefts > 1 ? left.lines * left.depth : 0, rights > 1 ? right.lines * right.depth : 0];
      multiplyExact(backend.heap, out.address, left, right, count, aStep, bStep);
      return out;
    }
    multiply(backend, out.address, { ...left, lines: count * left.lines }, right, transposeA ? undefined : b);
    return out;
  },
  Add(backend, { a, b }, attrs) {
    const [first, second] = [backend.deferredOf(a), backend.deferredOf(b)];
    return first instanceof ProductSum && second instanceof ProductSum && first.fits(a, b) && second.fits(a, b)
      ? backend.defer(
          a.shape,
          new ProductSum(backend, [...first.lefts, ...second.lefts], [...first.rights, ...second.rights]),
        )
      : ARITHMETIC.Add(backend, { a, b }, attrs);
  },
};
