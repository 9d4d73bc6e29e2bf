import type { Command } from "commander";
import { fraction, wholeNumber } from "./option-values.js";
import { addOutputOptions, type OutputOptions } from "./output-options.js";

export interface RankingOptions extends OutputOptions {
  top?: number;
  maxWords?: number;
  minScore?: number;
  explain?: boolean;
}

/** The options that `align` and `query` share. Defaults are only described here: the aligner applies them. */
export function addRankingOptions(command: Command): Command {
  command
    .option("--top <n>", "translations for each term; if absent, only likely ones (default: 3)", wholeNumber(1))
    .option("--max-words <n>", "longest phrase, in words (default: 7)", wholeNumber(1))
    .option("--min-score <x>", "drop translations that score less, from 0 to 1", fraction)
    .option("--explain", "show the word links and signals behind each score");
  return addOutputOptions(command);
}
