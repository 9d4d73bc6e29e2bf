import { tidyTerm } from "../cell.js";
import type { Row } from "./split-rows.js";
import { streamPart } from "./stream-xml.js";
import type { DateText } from "./workbook-dates.js";

/** Gathers the runs of a string, less its phonetic guide (`rPh`). `_x000D_` is an escaped character (ECMA-376). */
class RichText {
  private text = "";
  private inGuide = false;

  open(name: string): void {
    if (name === "rPh") this.inGuide = true;
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.inGuide = false;
    else if ((name === "t" || name === "v") && !this.inGuide) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return tidyTerm(text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
  }
}

export function sharedStrings(part: Uint8Array): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  streamPart(part, {
    open: (name) => rich.open(name),
    close: (name, text) => (name === "si" ? strings.push(rich.take()) : rich.close(name, text)),
  });
  return strings;
}

/** What the sheets of a workbook share. */
export interface Shared {
  readonly strings: readonly string[];
  readonly dateText: DateText;
}

/** The rows that hold any text, all as wide. `checkArea` is told how many cells they span, before those are made. */
export function sheetRows(part: Uint8Array, shared: Shared, checkArea: (cells: number) => void): Row[] {
  const rows: Row[] = [];
  const rich = new RichText();
  let cells: string[] = [];
  let [line, column, width, type, style] = [0, 0, 0, "", 0];
  streamPart(part, {
    open(name, { r: reference, s, t }) {
      if (name === "row") [cells, line, column] = [[], Number(reference ?? line + 1), 0];
      else if (name === "c") {
        const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(reference ?? "") ?? [];
        [column, line, type] = letters ? [columnNumber(letters), Number(digits), t] : [column + 1, line, t];
        style = Number(s ?? 0);
      } else rich.open(name);
    },
    close(name, text) {
      if (name === "row" && cells.length > 0) rows.push({ line, cells });
      if (name !== "c") return rich.close(name, text);
      const value = cellText(type, style, rich.take(), shared);
      if (!value) return;
      width = Math.max(width, column);
      checkArea(width * Math.max(line, rows.length + 1));
      cells[column - 1] = value;
    },
  });
  for (const row of rows) row.cells = Array.from({ length: width }, (_, at) => row.cells[at] ?? "");
  return rows;
}

/** An error, such as `#N/A`, is no text. */
function cellText(type: string | undefined, style: number, value: string, { strings, dateText }: Shared): string {
  if (!value || type === "e") return "";
  if (type === "s" && !(value in strings)) throw new Error(`no shared string ${value}`);
  if (type === "s") return strings[Number(value)];
  if (type === "b") return String(value === "1");
  if ((type ?? "n") !== "n" || !Number.isFinite(Number(value))) return value;
  return dateText(style, Number(value)) ?? String(Number(value));
}

/** From 1. As digits of base 36, A to Z are 10 to 35. */
function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
}
