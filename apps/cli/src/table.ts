import stringWidth from "string-width";
import { printable, styled } from "./terminal-text.js";

const GAP = "  ";

export interface Column {
  heading: string;
  align: "left" | "right";
  /** Dropped, with all other such columns, where the table would be wider than the terminal. */
  optional?: boolean;
}

/** Aligns by display width, so that CJK and combining accents line up. No cell is ever cut. */
export function formatTable(columns: readonly Column[], rows: readonly string[][], stream: NodeJS.WriteStream): string {
  const lines = [columns.map((column) => column.heading), ...rows].map((cells) =>
    cells.map(printable).map((text) => ({ text, width: stringWidth(text) })),
  );
  const widths = columns.map((_, at) => lines.reduce((widest, cells) => Math.max(widest, cells[at].width), 0));
  const fullWidth = widths.reduce((sum, width) => sum + GAP.length + width, -GAP.length);
  const isCramped = stream.columns > 0 && fullWidth > stream.columns;

  const [heading, ...body] = lines.map((cells) =>
    cells
      .flatMap(({ text, width }, at) => {
        if (isCramped && columns[at].optional) return [];
        const padding = " ".repeat(widths[at] - width);
        return [columns[at].align === "left" ? text + padding : padding + text];
      })
      .join(GAP)
      .trimEnd(),
  );
  return `${[styled("bold", heading, stream), ...body].join("\n")}\n`;
}
