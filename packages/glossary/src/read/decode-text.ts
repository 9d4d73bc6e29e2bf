import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { GlossaryError } from "../glossary-error.js";

const ENCODINGS = ["utf-8", "UTF-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** Text with `\n` line ends, in the encoding that all of the bytes point to. */
export function decodeText(bytes: Buffer, path: string): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (encoding === null) {
    throw new GlossaryError("NOT_TEXT", `${path}: binary data found. Save it as XLSX, or as CSV or TSV in UTF-8.`);
  }
  return iconv.decode(bytes, encoding).replace(/\r\n?/g, "\n");
}
