// A back end may do a whole step of training as one kernel. Where it does not, the caller composes the step from
// TensorFlow.js's operations.
import { tf } from "./tf.js";

export type FusedKernel = "AmsGrad" | "CrossEntropy" | "Lstm" | "LstmGrad";

export const hasKernel = (name: FusedKernel): boolean => tf.getKernel(name, tf.getBackend()) !== undefined;

/** `simd/training.ts` gives each kernel's inputs and outputs. None has a gradient of its own. */
export const runKernel = (name: FusedKernel, inputs: Record<string, tf.Tensor>, attrs: object = {}): tf.Tensor2D[] =>
  tf.engine().runKernel(name, inputs, attrs as tf.NamedAttrMap);
