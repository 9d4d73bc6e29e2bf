export type EncoderErrorCode = "PRIOR_UNAVAILABLE" | "PRIOR_INVALID" | "TOKEN_VECTORS_INVALID" | "BACKEND_UNAVAILABLE";

/** A model, file or back end that cannot be had or used. The message is one line that names the cause and the remedy. */
export class EncoderError extends Error {
  override readonly name = "EncoderError";

  constructor(
    readonly code: EncoderErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Runs `read`, and reports whatever it throws as `PRIOR_INVALID`, a fault of the model's file or folder at `path`. */
export function readingModel<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof EncoderError) throw cause;
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === "ENOENT" ? "not found" : message.replace(/\s+/g, " ").replace(/\.$/, "");
    // Only in the hub's cache can a copy be had again.
    const remedy = /[\\/]models--[^\\/]+[\\/]snapshots[\\/]/.test(path)
      ? "Use a whole BERT or XLM-R model, or delete this copy to download it again."
      : "Use a whole BERT or XLM-R model.";
    throw new EncoderError("PRIOR_INVALID", `${path}: ${reason}. ${remedy}`, { cause });
  }
}
