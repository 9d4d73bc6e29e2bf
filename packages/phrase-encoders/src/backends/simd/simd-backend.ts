import {
  type Factor,
  Heap,
  map,
  type Operation,
  type Rounded,
  roundFactor,
  type View,
} from "@phrasalign/numeric/tensor";
import { MathBackendCPU } from "@tensorflow/tfjs-backend-cpu";
import { tf } from "../tf.js";
import { Block, type Deferred } from "./block.js";

type Values = tf.backend_util.BackendValues;
type DataId = tf.TensorInfo["dataId"];

/** A tensor that a kernel of ours has made, or some rows of one. */
export interface Placed extends tf.TensorInfo {
  readonly address: number;
}

type Operand = Placed | tf.TensorInfo | number;

/** Strides that read a tensor of shape `from` as if it were broadcast to `rank` axes. */
export function stridesOf(from: readonly number[], rank = from.length): number[] {
  const strides: number[] = new Array(rank).fill(0);
  for (let i = 1, stride = 1; i <= from.length; stride *= from[from.length - i++]) {
    if (from[from.length - i] !== 1) strides[rank - i] = stride;
  }
  return strides;
}

/** The stock CPU back end, with each tensor moved into the heap of `numeric` when one of our kernels first needs it. */
export class SimdBackend extends MathBackendCPU {
  readonly heap = new Heap();
  /** Whether large products are kept in float32. */
  exact = false;
  private readonly constants = new Map<number, number>();

  override write(values: Values, _shape: number[], dtype: tf.DataType): DataId {
    // Some stock kernels return a view of their input, which may be freed first.
    const isShared = ArrayBuffer.isView(values) && values.buffer instanceof SharedArrayBuffer;
    const dataId = {};
    this.data.set(dataId, { values: isShared ? values.slice() : values, dtype, refCount: 1 });
    return dataId;
  }

  override readSync(dataId: DataId): Values {
    const entry = this.data.get(dataId);
    if (!(entry instanceof Block)) return super.readSync(dataId);
    return entry.dtype === "bool" ? new Uint8Array(entry.values) : entry.values.slice();
  }

  override disposeData(dataId: DataId, force = false): boolean {
    if (!this.data.has(dataId)) return true;
    const entry = this.data.get(dataId);
    const isGone = super.disposeData(dataId, force);
    if (isGone && entry instanceof Block) entry.free();
    return isGone;
  }

  /** A new tensor, whose entries are stale. */
  create(shape: number[], dtype: tf.DataType = "float32"): Placed {
    const block = new Block(this.heap, tf.util.sizeFromShape(shape), dtype);
    const dataId = {};
    this.data.set(dataId, block);
    return { dataId, shape, dtype, address: block.address };
  }

  /** A new tensor of floats, which takes no room until it is read. */
  defer(shape: number[], deferred: Deferred): tf.TensorInfo {
    const dataId = {};
    this.data.set(dataId, new Block(this.heap, tf.util.sizeFromShape(shape), "float32", deferred));
    return { dataId, shape, dtype: "float32" };
  }

  deferredOf({ dataId }: tf.TensorInfo): Deferred | undefined {
    const entry = this.data.get(dataId);
    return entry instanceof Block ? entry.deferred : undefined;
  }

  addressOf(tensor: tf.TensorInfo): number {
    return this.blockOf(tensor).address;
  }

  /** The address of a tensor that is about to be changed in place. */
  addressToChange(tensor: tf.TensorInfo): number {
    const block = this.blockOf(tensor);
    block.forgetRounded();
    return block.address;
  }

  /** A tensor or a constant, broadcast to `rank` axes. Each constant is kept for good. */
  viewOf(operand: Operand, rank: number): View {
    if (typeof operand !== "number") {
      const address = "address" in operand ? operand.address : this.addressOf(operand);
      return { address, strides: stridesOf(operand.shape, rank) };
    }
    const address = this.constants.get(operand) ?? this.heap.allocate(1);
    if (!this.constants.has(operand)) this.heap.floats(address, 1)[0] = operand;
    this.constants.set(operand, address);
    return { address, strides: stridesOf([], rank) };
  }

  /** Sets `out`, which may be one of the operands, to an operation on them, and returns it. */
  apply(operation: Operation, out: Placed, a: Operand, b: Operand = a): Placed {
    const { shape, address } = out;
    const rank = shape.length;
    map(
      this.heap,
      operation,
      shape,
      { address, strides: stridesOf(shape) },
      this.viewOf(a, rank),
      this.viewOf(b, rank),
    );
    return out;
  }

  /** Weights that every step of a sequence multiplies are rounded once. */
  roundedRight(tensor: tf.TensorInfo, factor: Factor): Rounded {
    const block = this.blockOf(tensor);
    const key = factor.depthMajor ? -factor.lines : factor.lines;
    block.rounded ??= new Map();
    const rounded = block.rounded.get(key) ?? roundFactor(this.heap, factor, "right");
    block.rounded.set(key, rounded);
    return rounded;
  }

  private blockOf({ dataId }: tf.TensorInfo): Block {
    const entry = this.data.get(dataId);
    if (entry instanceof Block) return entry;
    const values = entry.values as tf.TypedArray;
    const block = new Block(this.heap, values.length, entry.dtype);
    block.values.set(values);
    block.refCount = entry.refCount;
    this.data.delete(dataId);
    this.data.set(dataId, block);
    return block;
  }
}
