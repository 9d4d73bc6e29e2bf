import { CorpusError } from "@phrasalign/languages";
import type { DocumentFormat } from "./formats.js";

/** The most that one file may hold once unpacked, in MiB. It is low where a parser keeps objects in the heap. */
export const LIMITS = {
  text: 1024,
  PDF: 1024,
  bilingual: 1024,
  /** All the documents in an archive, with those of the archives in it. */
  ZIP: 1024,
  DOCX: 512,
  PPTX: 512,
  XLSX: 512,
  ODT: 512,
  ODP: 512,
  ODS: 512,
  EPUB: 512,
  "CoNLL-U": 256,
  RTF: 256,
  HTML: 64,
  /** An office file or an EPUB, less its pictures. */
  markup: 64,
  Markdown: 16,
  SRT: 16,
  WebVTT: 16,
} satisfies Record<DocumentFormat | "markup", number>;

export const MIB = 2 ** 20;

/** How deep things may lie inside each other. A parser's work for each of them grows with its depth. */
export const DEEPEST = {
  /** Old pages leave a `font` open in every paragraph, so real depths go far past a few dozen. */
  elements: 5000,
  "quotes, lists or emphases": 32,
  archives: 3,
};

/** The most files in one archive, with those of the archives in it. */
export const MOST_MEMBERS = 100_000;

export function tooLarge(kind: keyof typeof LIMITS): CorpusError {
  const what = kind === "ZIP" ? "documents" : kind === "bilingual" ? "segments" : kind;
  return new CorpusError("DOCUMENT_UNREADABLE", `it holds more than ${LIMITS[kind]} MiB of ${what}. Split it`);
}

export function tooDeep(kind: keyof typeof DEEPEST): CorpusError {
  const remedy = kind === "archives" ? "Unpack it" : "Save it as text";
  return new CorpusError("DOCUMENT_UNREADABLE", `its ${kind} are nested more than ${DEEPEST[kind]} deep. ${remedy}`);
}

export function tooManyMembers(): CorpusError {
  return new CorpusError("DOCUMENT_UNREADABLE", `it holds more than ${MOST_MEMBERS} files. Split it`);
}
