export type PipelineErrorCode =
  "OPTION_INVALID" | "FILE_UNREADABLE" | "QUEUE_UNREACHABLE" | "QUEUE_IDLE" | "JOB_FAILED";

/** A run that cannot go on. The message is one line that names the cause and the remedy. */
export class PipelineError extends Error {
  override readonly name = "PipelineError";

  constructor(
    readonly code: PipelineErrorCode,
    message: string,
  ) {
    super(message);
  }
}
