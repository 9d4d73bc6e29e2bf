import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What Windows, Excel and the web save text in. Each rarer one would be a rival of these on short files. */
const ENCODINGS = [
  "utf-8 utf-16 utf-16-le utf-16-be utf-32",
  "cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258",
  "iso8859-1 iso8859-2 iso8859-5 iso8859-7 iso8859-9 iso8859-15 koi8-r koi8-u",
  "gb18030 big5hkscs cp932 shift_jis_2004 euc_jis_2004 cp949 euc_kr",
].flatMap((family) => family.split(" "));

/** Files labelled Latin-1 hold Windows-1252's quotes and dashes, so the WHATWG Encoding Standard reads them as that. */
const SUPERSETS = new Map([["ISO-8859-1", "windows-1252"]]);

const PIECE_BYTES = 1 << 18;

/**
 * Text in the encoding that a byte-order mark, a declaration or else all of the bytes point to; `undefined` for binary
 * data. It comes in pieces, to be read once, since it may be more than a string holds.
 */
export function decode(bytes: Buffer): Iterable<string> | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return encoding === null ? undefined : piecesOf(bytes, SUPERSETS.get(encoding) ?? encoding);
}

function* piecesOf(bytes: Buffer, encoding: string): Generator<string> {
  const decoder = iconv.getDecoder(encoding);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield decoder.write(bytes.subarray(at, at + PIECE_BYTES));
  yield decoder.end() ?? "";
}
