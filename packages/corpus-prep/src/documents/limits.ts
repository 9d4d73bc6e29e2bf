import { CorpusError } from "../errors.js";
import type { DocumentFormat } from "./formats.js";

/** The most that one file may hold once unpacked, in MiB. All but text and PDF are parsed into objects in the heap. */
export const LIMITS = {
  text: 1024,
  PDF: 1024,
  "CoNLL-U": 256,
  HTML: 64,
  Markdown: 16,
  DOCX: 512,
  /** A Word file less its pictures. */
  "DOCX markup": 64,
} satisfies Record<DocumentFormat | "DOCX markup", number>;

export const MIB = 2 ** 20;

export function tooLarge(kind: keyof typeof LIMITS): CorpusError {
  return new CorpusError("DOCUMENT_UNREADABLE", `it holds more than ${LIMITS[kind]} MiB of ${kind}. Split it`);
}
