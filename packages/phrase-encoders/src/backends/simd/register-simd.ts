import { tf } from "../tf.js";
import { ARITHMETIC, LOGIC } from "./elementwise.js";
import { registerGradients } from "./gradients.js";
import type { Kernel, Kernels } from "./kernel.js";
import { LAYOUT } from "./layout.js";
import { PRODUCTS } from "./products.js";
import { LOOK_UPS, REDUCTIONS } from "./reductions.js";
import { SimdBackend } from "./simd-backend.js";
import { TRAINING } from "./training.js";

const NAME = "simd";
/** Above that of the stock CPU back end. */
const PRIORITY = 2;

/** Registers the back end: our kernels, and the stock CPU ones for every other operation, type and empty tensor. */
export function registerSimd(): void {
  const ours = new Map([
    ...guarded({ ...ARITHMETIC, ...REDUCTIONS, ...PRODUCTS }, ["float32"]),
    ...guarded({ ...LOGIC, ...LOOK_UPS, ...LAYOUT, ...TRAINING }, ["float32", "int32", "bool"]),
  ]);
  const stock = tf.getKernelsForBackend("cpu").filter(({ kernelName }) => !ours.has(kernelName));
  for (const kernel of stock) tf.registerKernel({ ...kernel, backendName: NAME });
  for (const [kernelName, kernelFunc] of ours) tf.registerKernel({ kernelName, backendName: NAME, kernelFunc });
  registerGradients(NAME);
  tf.registerBackend(NAME, () => new SimdBackend(), PRIORITY);
}

function guarded(kernels: Kernels, types: readonly tf.DataType[]): [string, tf.KernelFunc][] {
  return Object.entries(kernels).map(([name, kernel]) => [
    name,
    (call) => {
      const backend = call.backend as SimdBackend;
      const inputs = call.inputs as Parameters<Kernel>[1];
      // A stock kernel may call integers floats without converting them.
      const suits = Object.values(inputs).every(
        ({ dataId, dtype, shape }) =>
          types.includes(dtype) && !shape.includes(0) && backend.data.get(dataId).dtype === dtype,
      );
      return (suits && kernel(backend, inputs, call.attrs as never)) || tf.getKernel(name, "cpu").kernelFunc(call);
    },
  ]);
}
