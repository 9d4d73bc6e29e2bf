import { csvOf, tsvOf, xlsxOf } from "@phrasalign/glossary";
import type { Finding, Verification } from "./verify-segments.js";

export const REPORT_FORMATS = ["tsv", "csv", "xlsx", "json"] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];

const COLUMNS = [
  { heading: "file", kind: "label", value: ({ file }) => file },
  { heading: "line", kind: "count", value: ({ line }) => line },
  { heading: "segment", kind: "count", value: ({ segment }) => segment },
  { heading: "id", kind: "label", value: ({ id }) => id },
  { heading: "problem", kind: "label", value: ({ problem }) => problem },
  { heading: "concept", kind: "label", value: ({ concept }) => concept },
  { heading: "term", kind: "term", value: ({ term }) => term },
  { heading: "expected", kind: "term", value: ({ expected }) => expected.join("; ") },
  { heading: "found", kind: "term", value: ({ found }) => found },
  { heading: "source", kind: "prose", value: ({ source }) => source },
  { heading: "target", kind: "prose", value: ({ target }) => target },
] as const satisfies { heading: string; kind: string; value: (finding: Finding) => string | number | undefined }[];

/** A row for each finding, in which no cell is a formula; or as JSON, all of the verification. Bytes for XLSX. */
export async function formatVerification(
  verification: Verification,
  format: ReportFormat,
): Promise<string | Uint8Array> {
  if (format === "json") return `${JSON.stringify(verification, undefined, 2)}\n`;
  const rows = verification.findings.map((finding) => COLUMNS.map(({ value }) => value(finding)));
  if (format === "xlsx") return xlsxOf(COLUMNS, rows);
  const cells = [COLUMNS.map(({ heading }) => heading), ...rows.map((row) => row.map((cell) => String(cell ?? "")))];
  return format === "csv" ? csvOf(cells) : tsvOf(cells);
}

/** `de.po:12`, or `manual.docx, segment 3` where there are no lines. */
export function placeOf({ file, line, segment }: Finding): string {
  return file && line ? `${file}:${line}` : [file, `segment ${segment}`].filter(Boolean).join(", ");
}
