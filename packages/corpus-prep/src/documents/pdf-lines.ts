import type { TextContent, TextItem } from "pdfjs-dist/types/src/display/api.js";
import { inReadingOrder, isRightToLeft, type Run } from "./right-to-left.js";

/** Lengths are in points, as if the line were upright and written from left to right. `y` grows upwards. */
export interface Line {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
}

/** Stands in a line's text for a gap of more than twice its size. */
export const WIDE_GAP = "\t";

interface DrawnLine {
  readonly runs: Run[];
  readonly turns: number;
  y: number;
  size: number;
}

/** By how many quarters an item is turned, and where it starts once the page is turned to make it upright. */
function placeOf({ transform: [a, b, , , x, y] }: TextItem): { turns: number; x: number; y: number } {
  const turns = Math.round(Math.atan2(b, a) / (Math.PI / 2)) & 3;
  return { turns, x: [x, y, -x, -y][turns], y: [y, -x, -y, x][turns] };
}

function drawnLines({ items }: TextContent): DrawnLine[] {
  const lines: DrawnLine[] = [];
  let line: DrawnLine | undefined;
  for (const item of items) {
    if (!("str" in item)) continue;
    const { str, width, height, hasEOL } = item;
    const { turns, x, y } = placeOf(item);
    if (/\S/.test(str)) {
      if (!line || line.turns !== turns || Math.abs(y - line.y) > Math.max(height, line.size)) {
        line = { runs: [], turns, y, size: height };
        lines.push(line);
      }
      const isNoteMark = y - line.y > 0.2 * line.size && height < 0.9 * line.size && /^[\d, ]+$/.test(str);
      line.runs.push({ text: isNoteMark ? "" : str, left: x, right: x + width });
      if (height > line.size) Object.assign(line, { y, size: height });
    } else if (line && str) {
      line.runs.push({ text: width > 2 * line.size ? WIDE_GAP : str, left: x, right: x + width, isGap: true });
    }
    if (hasEOL) line = undefined;
  }
  return lines;
}

/** A page's lines in the order in which they are drawn, which is that of reading, column by column. */
export function linesOf(content: TextContent): Line[] {
  const lines = drawnLines(content);
  const textOf = (runs: readonly Run[]): string => runs.map(({ text }) => text).join("");
  const isPageReversed = isRightToLeft(textOf(lines.flatMap(({ runs }) => runs)));
  return lines.map(({ runs, y, size }) => {
    const inked = runs.filter(({ isGap }) => !isGap);
    const gapOf = (width: number): string => (width > 2 * size ? WIDE_GAP : width > 0.12 * size ? " " : "");
    const text = inReadingOrder(inked, isPageReversed, gapOf) ?? textOf(runs);
    if (!isPageReversed) return { text, left: inked[0].left, right: inked[inked.length - 1].right, y, size };
    const left = inked.reduce((least, run) => Math.min(least, run.left), Infinity);
    const right = inked.reduce((most, run) => Math.max(most, run.right), -Infinity);
    return { text, left: -right, right: -left, y, size };
  });
}
