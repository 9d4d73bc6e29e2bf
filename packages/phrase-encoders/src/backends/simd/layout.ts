import { map, type View } from "@phrasalign/numeric/tensor";
import { tf } from "../tf.js";
import type { Kernels } from "./kernel.js";
import { type Placed, type SimdBackend, stridesOf } from "./simd-backend.js";

const { parseAxisParam } = tf.util;

/** A tensor from the index `begin` on. */
function viewFrom(backend: SimdBackend, x: tf.TensorInfo, begin: readonly number[] = []): View {
  const strides = stridesOf(x.shape);
  return { address: begin.reduce((at, index, i) => at + 4 * index * strides[i], backend.addressOf(x)), strides };
}

function copyOf(backend: SimdBackend, shape: number[], dtype: tf.DataType, view: View): Placed {
  const out = backend.create(shape, dtype);
  map(backend.heap, "copy", shape, viewFrom(backend, out), view);
  return out;
}

function along(axis: number, index: number): number[] {
  return [...new Array(axis).fill(0), index];
}

function split(backend: SimdBackend, x: tf.TensorInfo, axis: number, sizes: readonly number[]): Placed[] {
  let start = 0;
  return sizes.map((size) => {
    const view = viewFrom(backend, x, along(axis, start));
    start += size;
    return copyOf(backend, x.shape.with(axis, size), x.dtype, view);
  });
}

/** Declines parts of different types. */
export function concat(backend: SimdBackend, parts: readonly tf.TensorInfo[], axis: number): Placed | undefined {
  if (parts.some(({ dtype }) => dtype !== parts[0].dtype)) return undefined;
  const shapes = parts.map(({ shape }) => shape);
  tf.backend_util.assertParamsConsistent(shapes, axis);
  const out = backend.create(tf.backend_util.computeOutShape(shapes, axis), parts[0].dtype);
  let start = 0;
  for (const part of parts) {
    map(backend.heap, "copy", part.shape, viewFrom(backend, out, along(axis, start)), viewFrom(backend, part));
    start += part.shape[axis];
  }
  return out;
}

/** The kernels that only move entries, of any type. */
export const LAYOUT: Kernels = {
  Slice(backend, { x }, attrs: tf.SliceAttrs) {
    const [begin, size] = tf.slice_util.parseSliceParams(x, attrs.begin, attrs.size);
    tf.slice_util.assertParamsValid(x, begin, size);
    return copyOf(backend, size, x.dtype, viewFrom(backend, x, begin));
  },
  SplitV(backend, { x }, attrs: tf.SplitVAttrs) {
    const [axis] = parseAxisParam(attrs.axis, x.shape);
    return split(backend, x, axis, tf.backend_util.prepareSplitSize(x, attrs.numOrSizeSplits, axis));
  },
  Unpack(backend, { value }, attrs: tf.UnpackAttrs) {
    const [axis] = parseAxisParam(attrs.axis, value.shape);
    const parts = split(backend, value, axis, new Array(value.shape[axis]).fill(1));
    return parts.map((part) => ({ ...part, shape: value.shape.toSpliced(axis, 1) }));
  },
  Concat(backend, inputs, { axis }: tf.ConcatAttrs) {
    return concat(backend, Object.values(inputs), parseAxisParam(axis, inputs[0].shape)[0]);
  },
  Pack(backend, inputs, attrs: tf.PackAttrs) {
    const axis = attrs.axis < 0 ? attrs.axis + inputs[0].shape.length + 1 : attrs.axis;
    const parts = Object.values(inputs).map(({ dataId, dtype, shape }) => ({
      dataId,
      dtype,
      shape: shape.toSpliced(axis, 0, 1),
    }));
    return concat(backend, parts, axis);
  },
  Transpose(backend, { x }, { perm }: tf.TransposeAttrs) {
    const { address, strides } = viewFrom(backend, x);
    const shape = perm.map((axis) => x.shape[axis]);
    if (perm.some((axis, i) => axis !== i)) {
      return copyOf(backend, shape, x.dtype, { address, strides: perm.map((axis) => strides[axis]) });
    }
    backend.incRef(x.dataId);
    return { dataId: x.dataId, shape, dtype: x.dtype };
  },
  Tile(backend, { x }, { reps }: tf.TileAttrs) {
    const { address, strides } = viewFrom(backend, x);
    const doubled = x.shape.flatMap((size, axis) => [reps[axis], size]);
    const out = copyOf(backend, doubled, x.dtype, { address, strides: strides.flatMap((stride) => [0, stride]) });
    return { ...out, shape: x.shape.map((size, axis) => size * reps[axis]) };
  },
  PadV2(backend, { x }, { paddings, constantValue }: tf.PadV2Attrs) {
    if (constantValue !== 0) return undefined;
    const shape = paddings.map(([before, after], axis) => before + x.shape[axis] + after);
    const out = backend.apply("copy", backend.create(shape, x.dtype), 0);
    const begin = paddings.map(([before]) => before);
    map(backend.heap, "copy", x.shape, viewFrom(backend, out, begin), viewFrom(backend, x));
    return out;
  },
};
