import { DamagedTextError, decode } from "@phrasalign/decoding";
import { CorpusError } from "@phrasalign/languages";

/** The text of a file or of a part of one, in pieces. Throws `DOCUMENT_UNREADABLE`. */
export function decodeDocument(bytes: Buffer, language?: string): Iterable<string> {
  try {
    const pieces = decode(bytes, [language]);
    if (pieces) return pieces;
  } catch (error) {
    throw error instanceof DamagedTextError ? new CorpusError("DOCUMENT_UNREADABLE", error.message) : error;
  }
  throw new CorpusError("DOCUMENT_UNREADABLE", "it is not text");
}
