export type { AlignSettings, ServerOptions } from "./options.js";
export { ServerError, type ServerErrorCode } from "./server-error.js";
export { type RunningServer, startServer } from "./start-server.js";
