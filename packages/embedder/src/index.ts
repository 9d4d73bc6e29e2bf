export { EncoderError, type EncoderErrorCode } from "./model/encoder-error.js";
export type { EncoderOptions } from "./model/encoder-options.js";
export {
  DEFAULT_PRIOR,
  loadSentenceEncoder,
  loadTokenEncoder,
  type Pretrained,
  resolvePretrained,
} from "./pretrained.js";
export type { SentenceEncoder } from "./sentence-encoder.js";
export type { TokenEncoder } from "./token-encoder.js";
