import type { Command } from "commander";
import { counted, printNote, printWarning } from "../messages.js";
import { nonEmpty } from "../option-values.js";

const EXAMPLES = `
Examples:
  Send a sheet to a client, and take back their edits:
    phrasalign export wind.db --accepted --concepts --out terms.xlsx
    phrasalign import wind.db terms.xlsx --by Client`;

export function addImport(program: Command): void {
  program
    .command("import")
    .summary("add approved terms to a saved model")
    .description("Adds the concepts of a file to a saved model's termbase, or updates them, with no new alignment.")
    .argument("<model>", "a file saved by `phrasalign align --model`", nonEmpty)
    .argument("<termbase>", "TBX, a sheet, or any other glossary", nonEmpty)
    .option("--by <name>", "a name for the history", nonEmpty)
    .addHelpText("after", EXAMPLES)
    .action(runImport);
}

async function runImport(path: string, file: string, { by }: { by?: string }): Promise<void> {
  const { describeOverruled, importFile } = await import("@phrasalign/aligner/review");
  const report = await importFile(path, file, { by });
  printNote(
    `Added ${counted(report.added, "concept")}, changed ${report.changed} and left ${report.unchanged} as they were`,
  );
  if (report.overruled.length > 0) printWarning(describeOverruled(report));
}
