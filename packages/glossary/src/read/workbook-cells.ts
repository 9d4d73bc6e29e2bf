import { tidyTerm } from "../cell.js";
import type { Row } from "./split-rows.js";
import { streamPart } from "./stream-xml.js";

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

/** The rows that hold any text, all as wide. `checkArea` is told how many cells they span, before those are made. */
export function sheetRows(part: Uint8Array, strings: readonly string[], checkArea: (cells: number) => void): Row[] {
  const rows: Row[] = [];
  const rich = new RichText();
  let cells: string[] = [];
  let [line, column, width, type] = [0, 0, 0, ""];
  streamPart(part, {
    open(name, { r: reference, t }) {
      if (name === "row") [cells, line, column] = [[], Number(reference ?? line + 1), 0];
      else if (name === "c") {
        const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(reference ?? "") ?? [];
        [column, line, type] = letters ? [columnNumber(letters), Number(digits), t] : [column + 1, line, t];
      } else rich.open(name);
    },
    close(name, text) {
      if (name === "row" && cells.length > 0) rows.push({ line, cells });
      if (name !== "c") return rich.close(name, text);
      const value = cellText(type, rich.take(), strings);
      if (!value) return;
      width = Math.max(width, column);
      checkArea(width * Math.max(line, rows.length + 1));
      cells[column - 1] = value;
    },
  });
  for (const row of rows) row.cells = Array.from({ length: width }, (_, at) => row.cells[at] ?? "");
  return rows;
}

/** An error, such as `#N/A`, is no text. A date stays the number that it is saved as. */
function cellText(type: string | undefined, value: string, strings: readonly string[]): string {
  if (!value || type === "e") return "";
  if (type === "s" && !(value in strings)) throw new Error(`no shared string ${value}`);
  if (type === "s") return strings[Number(value)];
  if (type === "b") return String(value === "1");
  return (type ?? "n") === "n" && Number.isFinite(Number(value)) ? String(Number(value)) : value;
}

/** From 1. As digits of base 36, A to Z are 10 to 35. */
function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
}
