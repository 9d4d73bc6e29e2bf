type Cell = string | number;

/** A row of a Markdown table. */
export const printRow = (...cells: Cell[]): void => console.log(`| ${cells.join(" | ")} |`);

export function printHeading(...cells: Cell[]): void {
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

export const percent = (share: number): string => (100 * share).toFixed(1);
