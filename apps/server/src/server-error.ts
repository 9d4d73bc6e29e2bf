import type { Failure } from "./schemas/index.js";

export type ServerErrorCode =
  | "TOKEN_NEEDED"
  | "TOKEN_INVALID"
  | "CANNOT_LISTEN"
  | "DATA_UNUSABLE"
  | "DATA_IN_USE"
  | "UNAUTHORISED"
  | "HOST_FOREIGN"
  | "ORIGIN_FOREIGN"
  | "ROUTE_UNKNOWN"
  | "MODEL_UNKNOWN"
  | "MODEL_CHANGED"
  | "CONFLICT"
  | "JOB_UNKNOWN"
  | "JOB_BUSY"
  | "LANGUAGE_REPEATED"
  | "REQUEST_INVALID"
  | "REQUEST_TOO_LARGE"
  | "DELIVERY_UNUSABLE"
  | "TOO_MANY_JOBS"
  | "CUT_SHORT";

/** The message is one line that names the cause and the remedy. */
export class ServerError extends Error {
  override readonly name = "ServerError";

  constructor(
    readonly code: ServerErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Any error as plain data, since an `Error` loses its code between threads. One that no package foresaw is `INTERNAL`. */
export function failureOf(thrown: unknown): Failure {
  const { code, message = String(thrown) } = Object(thrown) as { code?: unknown; message?: string };
  const foreseen = typeof code === "string" && !/^(ERR|FST|SQLITE)_/.test(code);
  return { code: foreseen ? code.toUpperCase().replaceAll("-", "_") : "INTERNAL", message };
}
