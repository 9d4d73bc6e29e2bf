export type AlignerErrorCode =
  | "OPTION_INVALID"
  | "CONFLICT"
  | "METHOD_UNKNOWN"
  | "LANGUAGE_UNDETECTED"
  | "CORPORA_TOO_LARGE"
  | "DICTIONARY_REVERSED"
  | "PRIOR_NEEDED"
  | "DICTIONARY_NEEDED"
  | "FILE_UNREADABLE"
  | "RANKER_MISMATCH"
  | "NO_VECTORS";

/** A request that cannot be met. The message is one line that names the cause and the remedy. */
export class AlignerError extends Error {
  override readonly name = "AlignerError";

  constructor(
    readonly code: AlignerErrorCode,
    message: string,
  ) {
    super(message);
  }
}
