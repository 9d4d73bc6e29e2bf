import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { rawPath } from "@phrasalign/decoding/paths";
import { CorpusError } from "@phrasalign/languages";
import { parseConllu, type TreebankSentence } from "@phrasalign/languages/analysis";
import type { Document } from "./document.js";
import type { DocumentText } from "./document-text.js";
import { type DocumentFormat, formatOf } from "./formats.js";
import { LIMITS, MIB, tooLarge } from "./limits.js";
import { bilingualText, memoryText } from "./memory-text.js";
import { withoutRunningLines } from "./running-lines.js";

/** A document's text in pieces, its sentences if another program has tagged them, or a memory's segments. */
export type Content =
  DocumentText | { readonly sentences: TreebankSentence[] } | { readonly segments: Iterable<string> };

/** A longer text is a collection, not a document with pages. */
const LONGEST_PAGED = 8 * MIB;

const startsWith = (bytes: Buffer, magic: string): boolean => bytes.toString("latin1", 0, magic.length) === magic;

const odfText = async (bytes: Buffer): Promise<string> => (await import("./odf-text.js")).odfText(bytes);

/** The formats that are ZIP archives of XML parts. With a password, they look damaged. */
const PACKAGED: Partial<Record<DocumentFormat, (bytes: Buffer) => Promise<string | DocumentText>>> = {
  DOCX: async (bytes) => (await import("./docx-text.js")).docxText(bytes),
  PPTX: async (bytes) => (await import("./pptx-text.js")).pptxText(bytes),
  XLSX: async (bytes) => (await import("./xlsx-text.js")).xlsxText(bytes),
  ODT: odfText,
  ODP: odfText,
  ODS: odfText,
  EPUB: async (bytes) => (await import("./epub-text.js")).epubText(bytes),
};

async function readBytes({ path, member }: Document, format: DocumentFormat): Promise<Buffer> {
  try {
    const bytes = await (member ? (await import("./archive.js")).readMember(path, member) : readFile(rawPath(path)));
    return startsWith(bytes, "\x1f\x8b") ? gunzipSync(bytes, { maxOutputLength: LIMITS[format] * MIB }) : bytes;
  } catch (error) {
    if (error instanceof CorpusError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(format);
    const cause = code?.startsWith("Z_")
      ? "it is a damaged gzip file. Fetch it again"
      : `it cannot be opened (${code})`;
    throw new CorpusError("DOCUMENT_UNREADABLE", cause);
  }
}

/** Turns whatever a format's library throws into a cause. */
async function parsed(format: DocumentFormat, parse: () => string | Promise<string | DocumentText>): Promise<Content> {
  try {
    const text = await parse();
    return typeof text === "string" ? { pieces: [text] } : text;
  } catch (error) {
    if (error instanceof CorpusError) throw error;
    const locked = format in PACKAGED ? ", locked" : "";
    throw new CorpusError("DOCUMENT_UNREADABLE", `it is damaged${locked} or not ${format}. Open it and save it again`);
  }
}

/**
 * Reads a document of any format, and loads only that format's library. Of a PDF, it reads up to `mostPages` pages.
 * The expected `language` helps to tell the encoding.
 * Throws `DOCUMENT_UNREADABLE`, here or at the first piece, with a message that completes "left out, since …".
 */
export async function readDocument(document: Document, mostPages = Infinity, language?: string): Promise<Content> {
  const format = formatOf(document.member ? document.name : document.path);
  const bytes = await readBytes(document, document.memory ? "bilingual" : format);
  if (document.memory) return { segments: await memoryText(bytes, document.path, document.memory) };
  if (bytes.length === 0) throw new CorpusError("DOCUMENT_UNREADABLE", "it is empty");
  if (format === "bilingual") return { pieces: await bilingualText(bytes, language) };
  // A downloaded PDF often has no extension.
  if (format === "PDF" || startsWith(bytes, "%PDF-")) {
    const { pdfText } = await import("./pdf-text.js");
    return parsed("PDF", () => pdfText(bytes, mostPages));
  }
  if (format === "RTF" || startsWith(bytes, "{\\rtf")) {
    const { rtfText } = await import("./rtf-text.js");
    return parsed("RTF", () => rtfText(bytes));
  }
  const packagedText = PACKAGED[format];
  if (packagedText) return parsed(format, () => packagedText(bytes));
  const decoded = (await import("./decode-document.js")).decodeDocument(bytes, language);
  if (format === "text" && bytes.length > LONGEST_PAGED) return { pieces: decoded };
  const pieces = [...decoded];
  const text = pieces.join("");
  if (format === "text") return withoutRunningLines(text) ?? { pieces };
  if (format === "CoNLL-U") {
    const sentences = parseConllu(text);
    if (sentences.length > 0) return { sentences };
    throw new CorpusError("DOCUMENT_UNREADABLE", "it has no CoNLL-U rows. Separate the columns with tabs");
  }
  if (format === "SRT" || format === "WebVTT") {
    const { subtitleText } = await import("./subtitle-text.js");
    return parsed(format, () => subtitleText(text, format === "SRT" ? "srt" : "vtt"));
  }
  const toText =
    format === "HTML" ? (await import("./html-text.js")).htmlText : (await import("./markdown-text.js")).markdownText;
  return parsed(format, () => toText(text));
}
