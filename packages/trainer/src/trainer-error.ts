export type TrainerErrorCode = "SETTING_INVALID" | "TOO_LITTLE_TEXT" | "LOSS_NOT_FINITE";

/** A training that cannot start or go on. The message is one line that names the cause and the remedy. */
export class TrainerError extends Error {
  override readonly name = "TrainerError";

  constructor(
    readonly code: TrainerErrorCode,
    message: string,
  ) {
    super(message);
  }
}
