import { threadCount } from "@phrasalign/numeric";
import { registerSimd } from "./simd/register-simd.js";
import type { SimdBackend } from "./simd/simd-backend.js";
import { tf } from "./tf.js";

export const BACKENDS = ["simd", "tensorflow", "webgpu"] as const;
export type BackendName = (typeof BACKENDS)[number];

export interface Backend {
  readonly name: BackendName;
  /** What it computes on, in words for the user. */
  readonly device: string;
}

/** Makes a back end the one that `tf` computes on. */
export async function useBackend(name: BackendName = "simd", { exact = false } = {}): Promise<Backend> {
  if (name !== "simd") throw new RangeError(`The ${name} back end is not installed. Use simd.`);
  if (!tf.findBackendFactory(name)) registerSimd();
  await tf.setBackend(name);
  (tf.backend() as SimdBackend).exact = exact;
  return { name, device: `${threadCount()} CPU threads` };
}
