import { once } from "node:events";
import type { Command } from "commander";
import { printNote } from "../messages.js";
import { nonEmpty, wholeNumber } from "../option-values.js";
import { createProgress } from "../progress.js";

const EXAMPLES = `
Examples:
  On each machine, and then on one of them:
    phrasalign worker --queue redis://queue.example:6379
    phrasalign align docs/en docs/fr --queue redis://queue.example:6379 --shared /mnt/shared`;

export function addWorker(program: Command): void {
  program
    .command("worker")
    .summary("run stages for other machines")
    .description("Takes the stages that `align --queue` and `serve --queue` hand out, until it is stopped.")
    .requiredOption("--queue <url>", "a Redis or Valkey server", nonEmpty)
    .option(
      "--shared <folder>",
      "where this machine has the shared folder (default: where the coordinator has it)",
      nonEmpty,
    )
    .option("--threads <n>", "threads to use (default: by the cores)", wholeNumber(1, 256))
    .option("-q, --quiet", "print only warnings")
    .addHelpText("after", EXAMPLES)
    .action(runWorker);
}

async function runWorker(flags: { queue: string; shared?: string; threads?: number; quiet?: boolean }): Promise<void> {
  const [{ startWorker }, { onEvent }] = await Promise.all([
    import("@phrasalign/aligner/worker"),
    createProgress(flags.quiet ?? false),
  ]);
  const worker = await startWorker({ ...flags, onEvent });
  // Ctrl-C ends it at once, and its jobs go to another worker.
  await once(process, "SIGTERM");
  if (!flags.quiet) printNote("Finishing the jobs that have started.");
  await worker.close();
}
