export { loadTokenEncoder, type TokenEncoder } from "@phrasalign/embedder";
export { readTokenVectors, type TokenVectors } from "./read-token-vectors.js";
