export { readTokenVectors, type TokenVectors } from "./read-token-vectors.js";
export { loadTokenEncoder, type TokenEncoder } from "./token-encoder.js";
