export type EvaluatorErrorCode = "invalid-depth" | "different-terms";

/** A failure with a stable code. Its message is one line that can be shown as it is. */
export class EvaluatorError extends Error {
  override readonly name = "EvaluatorError";

  constructor(
    readonly code: EvaluatorErrorCode,
    message: string,
  ) {
    super(message);
  }
}
