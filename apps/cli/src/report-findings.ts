import { extname } from "node:path";
import { formatVerification, placeOf, REPORT_FORMATS, type Verification } from "@phrasalign/aligner/verify";
import { writeWhole } from "@phrasalign/glossary";
import { CliError } from "./cli-error.js";
import { type Column, formatTable } from "./table.js";

const COLUMNS = ["Where", "Problem", "Term", "Expected", "Found"].map(
  (heading): Column => ({ heading, align: "left" }),
);

/** Gives what writes the findings. Call it before long work: it throws if the options cannot be met. */
export function chooseReport(
  path: string | undefined,
  name: string | undefined,
): (verification: Verification) => Promise<void> {
  const asked = (name ?? extname(path ?? "").slice(1)).toLowerCase();
  const format = REPORT_FORMATS.find((known) => known === (asked || "tsv"));
  if (!format)
    throw new CliError(
      "INPUT_INVALID",
      `findings cannot be written as ${asked}. Choose one of ${REPORT_FORMATS.join(", ")}.`,
    );
  const isTerminal = !path && process.stdout.isTTY;
  if (isTerminal && format === "xlsx")
    throw new CliError("OUTPUT_NEEDS_FILE", "xlsx is not text for a terminal. Give --out findings.xlsx.");
  return async (verification) => {
    const content = isTerminal && !asked ? tableOf(verification) : await formatVerification(verification, format);
    // Without a byte-order mark, Excel garbles accents.
    if (path) await writeWhole(path, format === "csv" ? `\ufeff${content}` : content);
    else process.stdout.write(content);
  };
}

function tableOf({ findings }: Verification): string {
  const rows = findings.map((finding) => [
    placeOf(finding),
    finding.problem,
    finding.term ?? "",
    finding.expected.join("; "),
    finding.found ?? "",
  ]);
  return rows.length > 0 ? formatTable(COLUMNS, rows, process.stdout) : "";
}
