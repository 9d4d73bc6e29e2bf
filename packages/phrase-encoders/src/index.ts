export { type GpuOptions, useGpuForProducts } from "./backends/gpu/use-gpu.js";
export { BACKENDS, type BackendName } from "./backends/names.js";
export { EncoderError, type EncoderErrorCode } from "./encoder-error.js";
export { DEFAULT_PRIOR, loadSentenceEncoder, type Pretrained, resolvePretrained } from "./pretrained.js";
export type { EncoderOptions, SentenceEncoder } from "./sentence-encoder.js";
