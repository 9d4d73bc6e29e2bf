import type { Command } from "commander";
import { fraction, nonEmpty, wholeNumber } from "./option-values.js";

export interface RankingOptions {
  top?: number;
  maxWords?: number;
  minScore?: number;
  format?: string;
}

/** The options that `align` and `query` share. Defaults are only described here: the aligner applies them. */
export function addRankingOptions(command: Command): Command {
  return command
    .option("--top <n>", "translations for each term (default: 3)", wholeNumber(1))
    .option("--max-words <n>", "longest phrase, in words (default: 7)", wholeNumber(1))
    .option("--min-score <x>", "drop translations that score less, from 0 to 1", fraction)
    .option("--format <name>", "tsv, csv or jsonl (default: a table on a terminal, else tsv)", nonEmpty);
}
