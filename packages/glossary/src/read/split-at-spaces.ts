import { tidyCell } from "../cell.js";
import { GlossaryError } from "../glossary-error.js";
import type { Row } from "./split-rows.js";

/** The rows of a MUSE or VecMap list. These have no quotes, so a third word on a line could belong to either side. */
export function splitAtSpaces(text: string, path: string): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const cells = line.trim().includes("\t") ? line.trim().split(/\t+/).map(tidyCell) : tidyCell(line).split(" ");
    if (!cells[0] || cells[0] === "#") continue;
    if (cells.length > 2) {
      throw new GlossaryError(
        "AMBIGUOUS_COLUMNS",
        `${path}:${index + 1}: ${cells.length} words found in a list of two words a line. Put a tab between source and target.`,
      );
    }
    rows.push({ line: index + 1, cells });
  }
  return rows;
}
