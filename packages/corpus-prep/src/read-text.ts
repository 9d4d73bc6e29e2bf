import { createReadStream } from "node:fs";
import type { Document } from "./documents.js";
import { CorpusError } from "./errors.js";

const ENCODINGS = ["utf-8", "UTF-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** Streams a document's text. Throws `DOCUMENT_UNREADABLE` if the file is not text. */
export async function* readText(document: Document): AsyncGenerator<string> {
  // The detector's tables take a tenth of a second to load, which a run from the cache need not pay.
  const [{ detect }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const bytes of createReadStream(document.path, { highWaterMark: 1 << 18 })) {
    if (!decoder) {
      const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
      if (!encoding || !iconv.encodingExists(encoding)) {
        throw new CorpusError("DOCUMENT_UNREADABLE", "it is not plain text");
      }
      decoder = iconv.getDecoder(encoding);
    }
    yield decoder.write(bytes);
  }
  yield decoder?.end() ?? "";
}
