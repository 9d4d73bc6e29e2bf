import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { CorpusError } from "@phrasalign/languages";
import { getDocument, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { mendLigatures } from "./arabic-ligatures.js";
import type { DocumentText } from "./document-text.js";
import { type Line, linesOf, WIDE_GAP } from "./pdf-lines.js";
import { findRunningLines } from "./running-lines.js";

const LIBRARY = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

/** Whether the next line's first word would not have fitted in the column. A very short line is a label or a cell. */
function leavesNoRoom({ left, right, size }: Line, next: Line, around: readonly Line[]): boolean {
  const column = around.filter((other) => Math.abs(other.left - left) < 5 * size);
  const margin = Math.max(right, ...column.map((other) => other.right));
  const word = /^[^\s\p{sc=Han}]*/u.exec(next.text)?.[0] ?? "";
  const wordWidth = ((next.right - next.left) * word.length) / next.text.length;
  return right - left > 8 * size && right + 1.2 * wordWidth + 2 * size > margin;
}

/** Tells lines that were wrapped from the ends of headings, items and paragraphs, by their size, distance and width. */
function joinLines(lines: readonly Line[]): string {
  const stepAfter = (at: number): number => (lines[at].y - (lines[at + 1]?.y ?? lines[at].y)) / lines[at].size;
  const steps = lines.map((_, at) => stepAfter(at)).filter((step) => step > 0.8);
  const usualStep = steps.sort((a, b) => a - b)[steps.length >> 2];
  const jointAfter = (line: Line, at: number): string => {
    const next = lines[at + 1];
    if (!next || Math.abs(next.size - line.size) > 0.1 * line.size) return "\n\n";
    const isFull = leavesNoRoom(line, next, lines.slice(Math.max(0, at - 3), at + 4));
    // Symbols and other scripts push the lines of one paragraph apart.
    if (stepAfter(at) > (isFull ? 1.7 : 1.25) * usualStep) return "\n\n";
    return isFull ? " " : "\n";
  };
  // Wide gaps part the cells of a table, unless they are a line's only spaces and stretch it to the margin.
  const textOf = ({ text, right }: Line, at: number): string => {
    const meetsMargin = [lines[at - 1], lines[at + 1]].some((other) => other && Math.abs(other.right - right) < 1);
    return text.replaceAll(WIDE_GAP, meetsMargin && !text.trim().includes(" ") ? " " : "\n\n");
  };
  return lines.map((line, at) => textOf(line, at) + jointAfter(line, at)).join("");
}

/** A caption or a footnote has at most so many lines. */
const LONGEST_ASIDE = 20;

/** Moves to the end the lines in smaller type that stand in the middle of a sentence: captions and footnotes. */
function withAsidesLast(lines: readonly Line[]): Line[] {
  const [body, asides]: Line[][] = [[], []];
  for (let at = 0; at < lines.length; at++) {
    const { text, size } = lines[at];
    body.push(lines[at]);
    if (!/[\p{L},-]\s*$/u.test(text)) continue;
    const following = lines.slice(at + 1, at + 2 + LONGEST_ASIDE);
    const length = following.findIndex((line) => line.size > 0.92 * size);
    if (length < 1 || following[length].size > 1.05 * size || !/^\p{Ll}/u.test(following[length].text)) continue;
    asides.push(...following.slice(0, length));
    at += length;
  }
  return [...body, ...asides];
}

/** `page 4`, or `pages 2-5, 9`. */
function describePages(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const ranges = firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`));
  return `page${numbers.length > 1 ? "s" : ""} ${ranges.join(", ")}`;
}

const hasText = (lines: readonly Line[]): boolean => lines.some(({ text }) => /\p{L}/u.test(text));

function bodiesOf(pages: ReadonlyMap<number, readonly Line[]>): Line[][] {
  const running = findRunningLines([...pages.values()].map((lines) => lines.toSorted((a, b) => b.y - a.y)));
  return [...pages.values()].map((lines) => lines.filter((line) => !running.has(line)));
}

/**
 * The text less headers and footers, of all pages or of `mostPages` from all over the file. Pages with no other text are
 * its `gap`. Throws `DOCUMENT_UNREADABLE` for a scan or a locked file.
 */
export async function pdfText(bytes: Buffer, mostPages: number): Promise<DocumentText> {
  const task = getDocument({
    data: new Uint8Array(bytes),
    verbosity: VerbosityLevel.ERRORS,
    isEvalSupported: false,
    // Pictures are never decoded.
    maxImageSize: 0,
    // Chinese, Japanese and Korean fonts often name a standard map in place of holding one.
    cMapUrl: `${join(LIBRARY, "cmaps")}/`,
    standardFontDataUrl: `${join(LIBRARY, "standard_fonts")}/`,
  });
  const pages = new Map<number, Line[]>();
  let shareRead: number;
  try {
    const pdf = await task.promise;
    const stride = Math.max(1, Math.ceil(pdf.numPages / mostPages));
    // Where a sample meets only scans, the pages beside them are tried.
    for (let first = 1; first <= stride && !bodiesOf(pages).some(hasText); first++) {
      for (let number = first; number <= pdf.numPages; number += stride) {
        const page = await pdf.getPage(number);
        const content = await page.getTextContent();
        await mendLigatures(page, content);
        pages.set(number, linesOf(content));
        page.cleanup();
      }
    }
    shareRead = pages.size / pdf.numPages;
  } catch (error) {
    if ((error as Error).name !== "PasswordException") throw error;
    throw new CorpusError("DOCUMENT_UNREADABLE", "it needs a password. Save a copy without one");
  } finally {
    await task.destroy();
  }
  const bodies = bodiesOf(pages);
  const textless = [...pages.keys()].filter((_, at) => !hasText(bodies[at]));
  if (textless.length === pages.size)
    throw new CorpusError("DOCUMENT_UNREADABLE", "its pages hold no text, as in a scan. Run OCR on it");
  const cause = "no text is found there. If the pages are scans, run OCR on the file";
  const gap = textless.length > 0 ? { part: describePages(textless), cause } : undefined;
  return { pieces: [joinLines(withAsidesLast(bodies.flat()))], gap, shareRead };
}
