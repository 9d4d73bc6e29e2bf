import { type Entry, type FormatName, formatGlossary } from "@phrasalign/glossary";
import { counted, printWarning } from "./messages.js";
import type { Column } from "./table.js";

const COLUMNS: Column[] = [
  { heading: "source", align: "left" },
  { heading: "target", align: "left" },
  { heading: "score", align: "right" },
  { heading: "in source", align: "right", optional: true },
  { heading: "in target", align: "right", optional: true },
];

/** Writes to standard output: a table for a terminal and TSV for a pipe, unless a format is asked. */
export async function printGlossary(glossary: readonly Entry[], format?: FormatName): Promise<void> {
  if (format || !process.stdout.isTTY) {
    process.stdout.write(formatGlossary(glossary, format ?? "tsv"));
    return;
  }
  const rows = glossary.flatMap((entry) =>
    entry.translations.map(({ target, score, frequency }, rank) => [
      rank === 0 ? entry.source : "",
      target,
      score.toFixed(2),
      rank === 0 ? String(entry.frequency) : "",
      String(frequency),
    ]),
  );
  if (rows.length === 0) return;
  const { formatTable } = await import("./table.js");
  process.stdout.write(formatTable(COLUMNS, rows, process.stdout));
}

/** Names the terms that have no row, up to `most` of them. */
export function warnOfUnanswered(glossary: readonly Entry[], most: number = Number.POSITIVE_INFINITY): void {
  const terms = glossary.filter((entry) => entry.translations.length === 0).map((entry) => `"${entry.source}"`);
  if (terms.length === 0) return;
  const rest = terms.length > most ? ` and ${terms.length - most} more (--format jsonl lists them all)` : "";
  printWarning(`no translation for ${counted(terms.length, "term")}: ${terms.slice(0, most).join(", ")}${rest}`);
}
