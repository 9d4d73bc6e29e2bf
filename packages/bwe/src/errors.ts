export type BweErrorCode = "dimension-mismatch" | "empty-space" | "empty-seed";

/** A failure with a stable code. Its message is one line that can be shown as it is. */
export class BweError extends Error {
  override readonly name = "BweError";

  constructor(
    readonly code: BweErrorCode,
    message: string,
  ) {
    super(message);
  }
}
