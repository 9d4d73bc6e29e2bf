import { getSystemErrorMap } from "node:util";

export type StoreErrorCode =
  | "cache-unusable"
  | "folder-unusable"
  | "model-missing"
  | "model-unreadable"
  | "model-unwritable"
  | "model-foreign"
  | "model-damaged"
  | "model-too-new"
  | "pair-missing"
  | "part-missing"
  | "value-unsupported";

/** A failure with a stable code. Its message is one line that can be shown as it is. */
export class StoreError extends Error {
  override readonly name = "StoreError";

  constructor(
    readonly code: StoreErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message.replace(/[\r\n]+/g, " "), options);
  }
}

/** The cause of a failure in a few words, such as "permission denied". */
export function describeCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? error.message;
}

/** The code of a system or SQLite error, such as `ENOENT` or `SQLITE_FULL`; empty for anything else. */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
