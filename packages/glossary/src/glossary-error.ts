import { getSystemErrorMap } from "node:util";

export type GlossaryErrorCode =
  | "FILE_UNREADABLE"
  | "FILE_UNWRITABLE"
  | "FILE_TOO_LARGE"
  | "EMPTY_INPUT"
  | "LINE_TOO_LONG"
  | "NOT_TEXT"
  | "BAD_XML"
  | "BAD_PO"
  | "BAD_WORKBOOK"
  | "BAD_QUOTES"
  | "BAD_JSON_LINE"
  | "TOO_FEW_COLUMNS"
  | "MISSING_COLUMN"
  | "AMBIGUOUS_DELIMITER"
  | "AMBIGUOUS_SHEETS"
  | "AMBIGUOUS_LANGUAGES"
  | "AMBIGUOUS_COLUMNS"
  | "LANGUAGE_NOT_IN_FILE"
  | "UNKNOWN_FORMAT"
  | "UNFIT_FOR_FORMAT";

/** The message is one line: the file, the line where there is one, the cause and the remedy. */
export class GlossaryError extends Error {
  override readonly name = "GlossaryError";
  readonly code: GlossaryErrorCode;

  constructor(code: GlossaryErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  /** Words a failure of the file system as the system does ("permission denied"), less the call that failed. */
  static fromSystem(code: "FILE_UNREADABLE" | "FILE_UNWRITABLE", path: string, cause: unknown): GlossaryError {
    const { errno, message } = cause as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
    const advice =
      code === "FILE_UNREADABLE"
        ? `cannot be read (${reason}). Check the path and its permissions.`
        : `cannot be written (${reason}). Name a file in an existing folder that you may write to, with free space.`;
    return new GlossaryError(code, `${path}: ${advice}`, { cause });
  }
}
