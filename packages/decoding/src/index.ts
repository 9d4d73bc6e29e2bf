import { isAscii } from "node:buffer";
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

/** Where one of these writes "œ" or "ñ", the other Latin code pages have "ś" or "ń", and a few words do not tell which. */
const WESTERN_LANGUAGE = /^(?:af|ca|da|de|en|es|eu|fi|fr|ga|gl|id|is|it|ms|nb|nl|nn|no|pt|sv|sw|tl)(?:-|$)/;
const OTHER_LATIN = "cp1250 cp1254 cp1257 cp1258 iso8859-2 iso8859-9".split(" ");

/** So many words show whether a file is mostly UTF-8. In another encoding, hardly any word passes for it. */
const SAMPLED_WORDS = 100;

const PIECE_BYTES = 1 << 18;

/** UTF-8 with invalid bytes. jschardet takes it for another encoding, in which every accent would be garbled. */
export class DamagedTextError extends Error {
  override readonly name = "DamagedTextError";

  constructor(bytes: Buffer) {
    let line = 1;
    for (const piece of piecesOf(bytes, "utf-8")) {
      const [before, after] = piece.split("\ufffd", 2);
      line += before.split("\n").length - 1;
      if (after !== undefined) break;
    }
    super(`it is UTF-8 but for a byte on line ${line}. Retype that character, and save it as UTF-8`);
  }
}

/**
 * Text in the encoding that a byte-order mark, a declaration or else all of the bytes point to; `undefined` for binary
 * data. It comes in pieces, to be read once, since it may be more than a string holds. `languages` has a BCP 47 tag for
 * each language that will be read, or `undefined` where one is unknown. An invalid byte in UTF-8 throws
 * `DamagedTextError` or, unless it is `fatal`, becomes U+FFFD.
 */
export function decode(
  bytes: Buffer,
  languages: readonly (string | undefined)[] = [],
  { fatal = true } = {},
): Generator<string> | undefined {
  const isWestern = languages.length > 0 && languages.every((tag) => WESTERN_LANGUAGE.test(tag ?? ""));
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    excludeEncodings: isWestern ? OTHER_LATIN : null,
    maxBytes: bytes.length + 1,
  });
  if (encoding === null) return undefined;
  const isDamaged = !/^utf/i.test(encoding) && isMostlyUtf8(bytes);
  if (isDamaged && fatal) throw new DamagedTextError(bytes);
  return piecesOf(bytes, isDamaged ? "utf-8" : (SUPERSETS.get(encoding) ?? encoding));
}

/** Whether jschardet takes at least half of the first words that are not ASCII for UTF-8, when it sees each alone. */
function isMostlyUtf8(bytes: Buffer): boolean {
  if (isAscii(bytes)) return false;
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const words = bytes.toString("latin1", start, start + PIECE_BYTES).match(/[\x80-\xff]+/g) ?? [];
  const verdicts = words
    .slice(0, SAMPLED_WORDS)
    // Without the space, a lone byte would pass for a character that is cut short.
    .map((word) => chardet.detect(Buffer.from(`${word} `, "latin1"), { includeEncodings: ["utf-8", "cp1252"] }));
  return 2 * verdicts.filter(({ encoding }) => encoding === "utf-8").length >= verdicts.length;
}

function* piecesOf(bytes: Buffer, encoding: string): Generator<string> {
  const decoder = iconv.getDecoder(encoding);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield decoder.write(bytes.subarray(at, at + PIECE_BYTES));
  yield decoder.end() ?? "";
}
