import { type Folded, gather, type Reduction, reduce, sumByIds } from "@phrasalign/numeric/tensor";
import { tf } from "../tf.js";
import type { Kernel, Kernels } from "./kernel.js";
import type { Placed, SimdBackend } from "./simd-backend.js";

const { parseAxisParam, sizeFromShape } = tf.util;

/** A tensor about its axes from `first` to `last`. */
function fold(backend: SimdBackend, x: tf.TensorInfo, first: number, last = first): Folded {
  return {
    address: backend.addressOf(x),
    outer: sizeFromShape(x.shape.slice(0, first)),
    rows: sizeFromShape(x.shape.slice(first, last + 1)),
    inner: sizeFromShape(x.shape.slice(last + 1)),
  };
}

/** Reduces each run of neighbouring axes in turn. They stay in the shape, with size 1. */
function reduceAxes(backend: SimdBackend, operation: Reduction, x: tf.TensorInfo, axes: readonly number[]): Placed {
  if (axes.length === 0) return backend.apply("copy", backend.create(x.shape), x);
  const first = Math.min(...axes);
  let last = first;
  while (axes.includes(last + 1)) last++;
  const out = backend.create(x.shape.map((size, axis) => (axis >= first && axis <= last ? 1 : size)));
  reduce(backend.heap, operation, out.address, fold(backend, x, first, last));
  const later = axes.filter((axis) => axis > last);
  if (later.length === 0) return out;
  const result = reduceAxes(backend, operation, out, later);
  backend.disposeIntermediateTensorInfo(out);
  return result;
}

function reduction(operation: Reduction, average = false): Kernel<Partial<tf.SumAttrs & tf.MaxAttrs>> {
  return (backend, { x }, { reductionIndices, axis = reductionIndices, keepDims }) => {
    const axes = parseAxisParam(axis as number | number[], x.shape);
    const out = reduceAxes(backend, operation, x, axes);
    if (average) {
      const count = backend.makeTensorInfo([], "float32", Float32Array.of(sizeFromShape(axes.map((i) => x.shape[i]))));
      backend.apply("divide", out, out, count);
      backend.disposeIntermediateTensorInfo(count);
    }
    return keepDims ? out : { ...out, shape: x.shape.filter((_, i) => !axes.includes(i)) };
  };
}

/** The reductions, which take only float32. */
export const REDUCTIONS: Kernels = {
  Sum: reduction("add"),
  Mean: reduction("add", true),
  Max: reduction("maximum"),
  Min: reduction("minimum"),
  Softmax(backend, { logits }, { dim }: tf.SoftmaxAttrs) {
    const axes = parseAxisParam(dim, logits.shape);
    const most = reduceAxes(backend, "maximum", logits, axes);
    const out = backend.apply("exp", backend.create(logits.shape), logits, most);
    const total = reduceAxes(backend, "add", out, axes);
    backend.apply("divide", out, out, total);
    for (const part of [most, total]) backend.disposeIntermediateTensorInfo(part);
    return out;
  },
};

/** The kernels that pick rows by their ids. */
export const LOOK_UPS: Kernels = {
  GatherV2(backend, { x, indices }, attrs: tf.GatherV2Attrs) {
    if (attrs.batchDims) return undefined;
    const [axis] = parseAxisParam(attrs.axis, x.shape);
    const out = backend.create(x.shape.toSpliced(axis, 1, ...indices.shape), x.dtype);
    const ids = { address: backend.addressOf(indices), count: sizeFromShape(indices.shape) };
    gather(backend.heap, out.address, fold(backend, x, axis), ids);
    return out;
  },
  UnsortedSegmentSum(backend, { x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) {
    const [count, ...rest] = x.shape;
    if (x.dtype !== "float32" || segmentIds.shape.join() !== String(count) || numSegments < 1) return undefined;
    const out = backend.create([numSegments, ...rest]);
    sumByIds(backend.heap, fold(backend, out, 0), backend.addressOf(x), {
      address: backend.addressOf(segmentIds),
      count,
    });
    return out;
  },
};
