import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { CorpusError } from "../errors.js";

const ENCODINGS = ["utf-8", "UTF-16", "utf-16-le", "utf-16-be", "windows-1252"];
const PIECE_BYTES = 1 << 18;

/** Text in the encoding that all of the bytes point to. It comes in pieces, since it may be more than a string holds. */
export function* decodeText(bytes: Buffer): Generator<string> {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (encoding === null) throw new CorpusError("DOCUMENT_UNREADABLE", "it is not text");
  const decoder = iconv.getDecoder(encoding);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield decoder.write(bytes.subarray(at, at + PIECE_BYTES));
  yield decoder.end() ?? "";
}
