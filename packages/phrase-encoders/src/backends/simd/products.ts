import { type Factor, multiplyExact, multiplyRounded, roundFactor } from "@phrasalign/numeric/tensor";
import { tf } from "../tf.js";
import type { Kernels } from "./kernel.js";
import type { SimdBackend } from "./simd-backend.js";

/** A product is rounded to 16 bits from this many multiplications, unless it is so thin that rounding costs more. */
const LARGE = 2 ** 20;
const THIN = 16;

function factorOf(backend: SimdBackend, x: tf.TensorInfo, depthMajor: boolean): Factor {
  const [rows, columns] = x.shape.slice(-2);
  const [lines, depth] = depthMajor ? [columns, rows] : [rows, columns];
  return { address: backend.addressOf(x), lines, depth, depthMajor };
}

/** The matrix product, which takes only float32. */
export const PRODUCTS: Kernels = {
  BatchMatMul(backend, { a, b }, { transposeA, transposeB }: tf.BatchMatMulAttrs) {
    if (a.shape.length < 2 || b.shape.length < 2) return undefined;
    const { heap } = backend;
    const [left, right] = [factorOf(backend, a, transposeA), factorOf(backend, b, !transposeB)];
    const batch = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
    const count = tf.util.sizeFromShape(batch);
    const [lefts, rights] = [a, b].map(({ shape }) => tf.util.sizeFromShape(shape.slice(0, -2)));
    if (left.depth !== right.depth || [lefts, rights].some((size) => size !== 1 && size !== count)) return undefined;
    const out = backend.create([...batch, left.lines, right.lines]);

    if (rights > 1 || (lefts > 1 && transposeA)) {
      const [aStep, bStep] = [lefts > 1 ? left.lines * left.depth : 0, rights > 1 ? right.lines * right.depth : 0];
      multiplyExact(heap, out.address, left, right, count, aStep, bStep);
      return out;
    }
    const stacked = { ...left, lines: count * left.lines };
    if (
      backend.exact ||
      stacked.lines * right.lines * right.depth < LARGE ||
      Math.min(right.lines, right.depth) < THIN
    ) {
      multiplyExact(heap, out.address, stacked, right);
      return out;
    }
    // With the left side transposed this is the gradient of some weights, whose right side is used once.
    const roundedLeft = roundFactor(heap, stacked, "left");
    const roundedRight = transposeA ? roundFactor(heap, right, "right") : backend.roundedRight(b, right);
    multiplyRounded(heap, out.address, roundedLeft, roundedRight);
    heap.free(roundedLeft.address, roundedLeft.length);
    if (transposeA) heap.free(roundedRight.address, roundedRight.length);
    return out;
  },
};
