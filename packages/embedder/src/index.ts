export type { DownloadEvents } from "./hub/download-events.js";
export { EncoderError, type EncoderErrorCode } from "./model/encoder-error.js";
export type { EncoderOptions } from "./model/encoder-options.js";
export { type Embedder, openEmbedder } from "./open-embedder.js";
export { DEFAULT_PRIOR, type Pretrained, resolveDefaultPretrained, resolvePretrained } from "./pretrained.js";
export { loadSentenceEncoder, type SentenceEncoder } from "./sentence-encoder.js";
export { loadTokenEncoder, type TokenEncoder } from "./token-encoder.js";
