export { tf } from "./tf.js";
export { BACKENDS, type Backend, type BackendName, useBackend } from "./use-backend.js";
