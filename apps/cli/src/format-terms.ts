import { extname } from "node:path";
import { type Candidate, TAGS } from "@phrasalign/corpus-prep";
import { csvOf, GlossaryError, tsvOf } from "@phrasalign/glossary";
import { type Column, formatTable } from "./table.js";

const COLUMNS: readonly Column[] = [
  { heading: "term", align: "left" },
  { heading: "frequency", align: "right" },
  { heading: "termhood", align: "right" },
  { heading: "pos", align: "left" },
  { heading: "variants", align: "left", optional: true },
  { heading: "acronym", align: "left" },
];

const rounded = (termhood: number): number => Number(termhood.toFixed(3));

function cellsOf({ text, frequency, termhood, tag, variants = [], acronym = "" }: Candidate): string[] {
  return [text, `${frequency}`, termhood.toFixed(3), TAGS[tag], variants.join(" | "), acronym];
}

const rowsOf = (terms: readonly Candidate[]): string[][] => [
  COLUMNS.map(({ heading }) => heading),
  ...terms.map(cellsOf),
];

function jsonLine({ text, frequency, termhood, tag, variants = [], acronym }: Candidate): string {
  return `${JSON.stringify({ term: text, frequency, termhood: rounded(termhood), pos: TAGS[tag], variants, acronym })}\n`;
}

export type TermFormat = (terms: readonly Candidate[]) => string;

const tsv: TermFormat = (terms) => tsvOf(rowsOf(terms));

const BY_EXTENSION = new Map<string, TermFormat>([
  ["", tsv],
  [".tsv", tsv],
  [".txt", tsv],
  // Without the byte order mark, Excel garbles accents.
  [".csv", (terms) => `\ufeff${csvOf(rowsOf(terms))}`],
  [".jsonl", (terms) => terms.map(jsonLine).join("")],
]);

/** The format for a file, by its extension; with no file, a table on a terminal and TSV in a pipe. */
export function termFormat(path: string | undefined): TermFormat {
  if (path === undefined && process.stdout.isTTY) {
    return (terms) => formatTable(COLUMNS, terms.map(cellsOf), process.stdout);
  }
  const format = BY_EXTENSION.get(extname(path ?? "").toLowerCase());
  if (format) return format;
  throw new GlossaryError("UNKNOWN_FORMAT", `${path}: a list of terms has no such format. Use .tsv, .csv or .jsonl.`);
}
