export type CliErrorCode =
  | "EMPTY_INPUT"
  | "INPUT_INVALID"
  | "OUTPUT_IS_INPUT"
  | "OUTPUT_IN_CORPUS"
  | "OUTPUTS_COLLIDE"
  | "OUTPUT_FAILED"
  | "OUTPUT_NEEDS_FILE"
  | "OPTIONS_CONFLICT";

/** The message is one line that names the file or option, the cause and the remedy. */
export class CliError extends Error {
  override readonly name = "CliError";
  readonly code: CliErrorCode;

  constructor(code: CliErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
