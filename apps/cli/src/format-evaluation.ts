import type { Scores, TermResult } from "@phrasalign/evaluator";
import { type Column, formatTable } from "./table.js";

export const percent = (share: number): string => (100 * share).toFixed(1);

const SCORE_COLUMNS: Column[] = [
  { heading: "group", align: "left" },
  ...["terms", "MAP", "P@1", "P@5", "coverage"].map((heading): Column => ({ heading, align: "right" })),
];

const MISS_COLUMNS: Column[] = [
  { heading: "source", align: "left" },
  { heading: "rank", align: "right" },
  { heading: "first", align: "left" },
  { heading: "accepted", align: "left" },
];

/** Percentages for each group that has terms. */
export function formatScores(groups: Record<string, Scores>, stream: NodeJS.WriteStream): string {
  const rows = Object.entries(groups)
    .filter(([, scores]) => scores.terms > 0)
    .map(([group, { terms, map, precisionAt1, precisionAt5, coverage }]) => [
      group,
      String(terms),
      ...[map, precisionAt1, precisionAt5, coverage].map(percent),
    ]);
  return formatTable(SCORE_COLUMNS, rows, stream);
}

export function formatMisses(misses: readonly TermResult[], stream: NodeJS.WriteStream): string {
  const rows = misses.map((term) => [
    term.source,
    String(term.rank ?? "-"),
    term.first ?? "-",
    term.accepted.join(" | "),
  ]);
  return formatTable(MISS_COLUMNS, rows, stream);
}

/** Named figures, as a table of one row. */
export function formatFigures(figures: Record<string, string>, stream: NodeJS.WriteStream): string {
  const columns = Object.keys(figures).map((heading): Column => ({ heading, align: "right" }));
  return formatTable(columns, [Object.values(figures)], stream);
}
