import type { VectorOptions } from "@phrasalign/aligner";
import type { Command } from "commander";
import { addChoices, addWindowOption } from "./method-options.js";
import { nonEmpty, wholeNumber } from "./option-values.js";
import { addRunningOptions, type RunningFlags } from "./running-options.js";

export interface CorpusFlags
  extends RunningFlags,
    Omit<VectorOptions, "corpus" | "language" | "onEvent" | keyof RunningFlags> {
  lang?: string;
}

/** The options of the commands that train vectors on one corpus. */
export function addCorpusOptions(command: Command): Command {
  command
    .option("--lang <code>", "language of the corpus, such as en (default: detected)", nonEmpty)
    .option("--tagger <file>", "tagger weights that you trained", nonEmpty)
    .option("--general <path>", "general text in the same language, or a vector file", nonEmpty)
    .option("--dimensions <n>", "numbers in a vector (default: 100)", wholeNumber(1, 2000))
    .option("--epochs <n>", "passes over the text (default: 20, fewer for a large one)", wholeNumber(1));
  return addRunningOptions(addChoices(addWindowOption(command), ["vectorModel", "generalVectors"]));
}
