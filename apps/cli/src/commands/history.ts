import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { printNote, printWarning } from "../messages.js";
import { nonEmpty, wholeNumber } from "../option-values.js";

const EXAMPLES = `
Examples:
  phrasalign history wind.db
  phrasalign history wind.db --undo 42`;

interface HistoryFlags {
  undo?: number;
  partly?: boolean;
  by?: string;
}

export function addHistory(program: Command): void {
  program
    .command("history")
    .summary("list or undo the steps of a review")
    .description("Lists the steps of a saved model's review as TSV, newest first, or undoes one.")
    .argument("<model>", "a file saved by `phrasalign align --model`", nonEmpty)
    .option("--undo <step>", "undo the step of this number", wholeNumber(1))
    .option("--partly", "with --undo, leave what has changed again since, and undo the rest")
    .option("--by <name>", "with --undo, a name for the history", nonEmpty)
    .addHelpText("after", EXAMPLES)
    .action(runHistory);
}

async function runHistory(path: string, { undo, ...options }: HistoryFlags): Promise<void> {
  if (undo === undefined && (options.partly || options.by)) {
    throw new CliError("OPTIONS_CONFLICT", "--partly and --by go with --undo. Give it the number of a step.");
  }
  const [{ openTermbase }, { tsvOf }, { printable }] = await Promise.all([
    import("@phrasalign/aligner/review"),
    import("@phrasalign/glossary"),
    import("../terminal-text.js"),
  ]);
  const termbase = openTermbase(path);
  try {
    if (undo === undefined) {
      const rows = termbase
        .history()
        .map(({ id, time, by = "", summary, undone }) => [
          `${id}`,
          time,
          printable(by),
          printable(summary),
          undone ? "yes" : "",
        ]);
      process.stdout.write(tsvOf([["step", "time", "by", "summary", "undone"], ...rows]));
      return;
    }
    const { step, left } = termbase.undo(undo, options);
    printNote(step ? step.summary : `Nothing of step ${undo} is left to undo`);
    if (left.length > 0) printWarning(`changed again since, and left: ${left.join(", ")}`);
  } finally {
    termbase.close();
  }
}
