export type DistributionalErrorCode =
  "unreadable-file" | "unwritable-file" | "not-vectors" | "truncated-file" | "unsupported-model";

/** A failure with a stable code. Its message is one line that can be shown as it is. */
export class DistributionalError extends Error {
  override readonly name = "DistributionalError";

  constructor(
    readonly code: DistributionalErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
