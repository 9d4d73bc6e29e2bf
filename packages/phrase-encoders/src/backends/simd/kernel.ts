import type { tf } from "../tf.js";
import type { SimdBackend } from "./simd-backend.js";

/** Computes one of TensorFlow.js's kernels, or returns `undefined` to leave the case to the stock one. */
export type Kernel<Attrs = never> = (
  backend: SimdBackend,
  inputs: Readonly<Record<string, tf.TensorInfo>>,
  attrs: Attrs,
) => tf.TensorInfo | tf.TensorInfo[] | undefined;

/** Kernels by the names that TensorFlow.js gives them. */
export type Kernels = Readonly<Record<string, Kernel>>;
