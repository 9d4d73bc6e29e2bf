import readWorkbook from "read-excel-file/universal";
import { tidyTerm } from "../cell.js";
import { GlossaryError } from "../glossary-error.js";
import { checkWorkbookSize } from "./check-workbook-size.js";
import type { Row, Table } from "./split-rows.js";

/** The sheets of an XLSX file that hold any text. A formula gives the value that was saved with it. */
export async function parseWorkbook(bytes: Buffer, path: string): Promise<Table[]> {
  try {
    checkWorkbookSize(bytes, path);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets
      .map(({ sheet, data }) => ({ place: `${path}[${sheet}]`, rows: rowsOf(data) }))
      .filter(({ rows }) => rows.length > 0);
  } catch (cause) {
    if (cause instanceof GlossaryError) throw cause;
    // The parser recurses once for every few milliseconds of work, so a very long read overflows the stack.
    const isOverflow = cause instanceof RangeError && cause.message.includes("call stack");
    if (isOverflow || (cause as Error).cause instanceof RangeError) {
      throw new GlossaryError("FILE_TOO_LARGE", `${path}: too many rows for the XLSX parser. Save it as CSV.`, {
        cause,
      });
    }
    const message = `${path}: a ZIP archive, but no sound XLSX workbook. Save it again as XLSX or CSV.`;
    throw new GlossaryError("BAD_WORKBOOK", message, { cause });
  }
}

function rowsOf(data: readonly unknown[][]): Row[] {
  const rows: Row[] = [];
  for (const [index, values] of data.entries()) {
    if (values.some((value) => value !== null)) rows.push({ line: index + 1, cells: values.map(textOf) });
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

function textOf(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? "").slice(0, 10) : tidyTerm(String(value ?? ""));
}
