import type { evaluateAlignment } from "@phrasalign/evaluator";
import { type Column, formatTable } from "./table.js";

type Evaluation = ReturnType<typeof evaluateAlignment>;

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

/** Percentages for each group that has terms, then for all. */
export function formatScores({ all, groups }: Evaluation, stream: NodeJS.WriteStream): string {
  const rows = Object.entries({ ...groups, all })
    .filter(([, scores]) => scores.terms > 0)
    .map(([group, { terms, map, precisionAt1, precisionAt5, coverage }]) => [
      group,
      String(terms),
      ...[map, precisionAt1, precisionAt5, coverage].map((share) => (100 * share).toFixed(1)),
    ]);
  return formatTable(SCORE_COLUMNS, rows, stream);
}

export function formatMisses(misses: Evaluation["terms"], stream: NodeJS.WriteStream): string {
  const rows = misses.map((term) => [
    term.source,
    String(term.rank ?? "-"),
    term.first ?? "-",
    term.accepted.join(" | "),
  ]);
  return formatTable(MISS_COLUMNS, rows, stream);
}
