import { decode } from "@phrasalign/decoding";
import { CorpusError } from "@phrasalign/languages";

/** The text of a file or of a part of one, in pieces. One lost letter does a corpus no harm. Throws `DOCUMENT_UNREADABLE`. */
export function decodeDocument(bytes: Buffer, language?: string): Iterable<string> {
  const pieces = decode(bytes, [language], { fatal: false });
  if (pieces) return pieces;
  throw new CorpusError("DOCUMENT_UNREADABLE", "it is not text");
}
