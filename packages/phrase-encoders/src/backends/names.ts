// This file loads without TensorFlow.js.
export const BACKENDS = ["simd", "tensorflow", "webgpu"] as const;
export type BackendName = (typeof BACKENDS)[number];
