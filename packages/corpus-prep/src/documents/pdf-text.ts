import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { getDocument, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { TextContent } from "pdfjs-dist/types/src/display/api.js";
import { CorpusError } from "../errors.js";
import { findRunningLines } from "./running-lines.js";

/** Lengths are in points, and `y` grows upwards. */
interface Line {
  text: string;
  readonly left: number;
  right: number;
  y: number;
  size: number;
}

const WIDE_GAP = "\t";
const LIBRARY = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

/** A page's lines in the order in which they are drawn, which is that of reading, column by column. */
function linesOf({ items }: TextContent): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const item of items) {
    if (!("str" in item)) continue;
    const { str, width, height, hasEOL } = item;
    const [x, y]: number[] = item.transform.slice(4);
    if (/\S/.test(str)) {
      if (!line || Math.abs(y - line.y) > Math.max(height, line.size)) {
        line = { text: "", left: x, right: x, y, size: height };
        lines.push(line);
      }
      const isNoteMark = y - line.y > 0.2 * line.size && height < 0.9 * line.size && /^[\d, ]+$/.test(str);
      if (!isNoteMark) line.text += str;
      if (height > line.size) Object.assign(line, { y, size: height });
      line.right = x + width;
    } else if (line) {
      line.text += width > 2 * line.size ? WIDE_GAP : str;
    }
    if (hasEOL) line = undefined;
  }
  return lines;
}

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

/** The text of up to `mostPages` pages, less headers and footers. Throws `DOCUMENT_UNREADABLE` for a scan or a locked file. */
export async function pdfText(bytes: Buffer, mostPages: number): Promise<string> {
  const task = getDocument({
    data: new Uint8Array(bytes),
    verbosity: VerbosityLevel.ERRORS,
    isEvalSupported: false,
    // Chinese, Japanese and Korean fonts often name a standard map in place of holding one.
    cMapUrl: `${join(LIBRARY, "cmaps")}/`,
    standardFontDataUrl: `${join(LIBRARY, "standard_fonts")}/`,
  });
  const pages: Line[][] = [];
  try {
    const pdf = await task.promise;
    for (let number = 1; number <= Math.min(pdf.numPages, mostPages); number++) {
      const page = await pdf.getPage(number);
      pages.push(linesOf(await page.getTextContent()));
      page.cleanup();
    }
  } catch (error) {
    if ((error as Error).name !== "PasswordException") throw error;
    throw new CorpusError("DOCUMENT_UNREADABLE", "it needs a password. Save a copy without one");
  } finally {
    await task.destroy();
  }
  const running = findRunningLines(pages.map((lines) => lines.toSorted((a, b) => b.y - a.y)));
  const text = joinLines(pages.flat().filter((line) => !running.has(line)));
  if (/\p{L}/u.test(text)) return text;
  throw new CorpusError("DOCUMENT_UNREADABLE", "its pages hold no text, as in a scan. Run OCR on it");
}
