export {
  DEFAULT_PRIOR,
  EncoderError,
  type EncoderErrorCode,
  type EncoderOptions,
  loadSentenceEncoder,
  type Pretrained,
  resolvePretrained,
  type SentenceEncoder,
} from "@phrasalign/embedder";
export { type GpuOptions, useGpuForProducts } from "./backends/gpu/use-gpu.js";
export { BACKENDS, type BackendName } from "./backends/names.js";
