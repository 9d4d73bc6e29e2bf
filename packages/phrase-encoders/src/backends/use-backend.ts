import { multiply, threadCount } from "@phrasalign/numeric";
import { MathBackendCPU } from "@tensorflow/tfjs-backend-cpu";
import { tf } from "./tf.js";

export const BACKENDS = ["simd", "tensorflow", "webgpu"] as const;
export type BackendName = (typeof BACKENDS)[number];

export interface Backend {
  readonly name: BackendName;
  /** What it computes on, in words for the user. */
  readonly device: string;
}

const batchMatMul: tf.KernelFunc = (call) => {
  const { a, b } = call.inputs;
  if (!a || !b || [a, b].some(({ shape }) => shape.slice(0, -2).some((size) => size !== 1))) {
    return tf.getKernel(tf.BatchMatMul, "cpu").kernelFunc(call);
  }
  const backend = call.backend as MathBackendCPU;
  const [left, right] = [a, b].map(({ dataId, shape }) => ({
    rows: shape[shape.length - 2],
    columns: shape[shape.length - 1],
    data: backend.readSync(dataId) as Float32Array,
  }));
  const { rows, columns, data } = multiply(left, right, call.attrs);
  const batch = (a.shape.length > b.shape.length ? a : b).shape.slice(0, -2);
  return backend.makeTensorInfo([...batch, rows, columns], "float32", data);
};

/** Makes a back end the one that `tf` computes on. */
export async function useBackend(name: BackendName = "simd"): Promise<Backend> {
  if (name !== "simd") throw new RangeError(`The ${name} back end is not installed. Use simd.`);
  if (!tf.findBackendFactory(name)) {
    tf.env().set("PROD", true);
    tf.registerBackend(name, () => new MathBackendCPU());
    for (const kernel of tf.getKernelsForBackend("cpu")) tf.registerKernel({ ...kernel, backendName: name });
    tf.registerKernel({ kernelName: tf.BatchMatMul, backendName: name, kernelFunc: batchMatMul });
  }
  await tf.setBackend(name);
  return { name, device: `${threadCount()} CPU threads` };
}
