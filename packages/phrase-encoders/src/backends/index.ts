export { hasKernel, runKernel } from "./fused-kernels.js";
export { type GpuOptions, useGpuForProducts } from "./gpu/use-gpu.js";
export { BACKENDS, type BackendName } from "./names.js";
export { tf } from "./tf.js";
export { type Backend, type BackendOptions, useBackend } from "./use-backend.js";
